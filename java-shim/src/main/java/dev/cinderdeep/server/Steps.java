package dev.cinderdeep.server;

import java.util.logging.Level;
import org.bukkit.plugin.Plugin;

/** Keeps one failing step from leaving the following ones undone. */
public final class Steps {
    private Steps() {
    }

    /** Returns whether the step ran to its end. A failure is logged. */
    public static boolean attempt(Plugin plugin, Runnable step) {
        try {
            step.run();
            return true;
        } catch (RuntimeException | LinkageError e) {
            plugin.getLogger().log(Level.SEVERE, e.toString(), e);
            return false;
        }
    }
}
