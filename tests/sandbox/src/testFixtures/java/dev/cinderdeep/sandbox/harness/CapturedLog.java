package dev.cinderdeep.sandbox.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;

/** The server's log, kept in memory. Any thread may write to it. */
final class CapturedLog {
    private final List<String> lines = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();

    synchronized void add(Level level, String text) {
        lines.add(text);
        // Bukkit logs a task's exception as a mere warning.
        if (level == Level.SEVERE || text.startsWith("Task #")) {
            errors.add(text);
        }
    }

    synchronized List<String> lines() {
        return List.copyOf(lines);
    }

    synchronized List<String> takeErrors() {
        List<String> taken = List.copyOf(errors);
        errors.clear();
        return taken;
    }
}
