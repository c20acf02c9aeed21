package dev.cinderdeep.sandbox;

import dev.cinderdeep.sandbox.engine.ServerLog;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Runs the sandbox in the working folder, twenty ticks a second, with a console on standard input. */
public final class Main {
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("HH:mm:ss");

    private Main() {
    }

    public static void main(String[] arguments) throws IOException {
        long began = System.nanoTime();
        Logger log = ServerLog.writingTo(Main::print);
        Path folder = Path.of("").toAbsolutePath();
        Settings settings;
        try {
            settings = Settings.read(folder);
        } catch (IllegalArgumentException mistake) {
            log.severe("server.properties: " + mistake.getMessage());
            System.exit(1);
            return;
        }
        SandboxServer server = new SandboxServer(folder, settings, log);
        int status = 0;
        CompletableFuture<Void> stopped = new CompletableFuture<>();
        // A termination signal saves the game, as it does on a real server.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.shutdown();
            stopped.join();
        }));
        try {
            int port = server.engine().listen(settings.address());
            server.start();
            log.info("Listening on " + settings.address().getHostString() + ":" + port);
            log.info(String.format(Locale.ROOT, "Done (%.3fs)!", (System.nanoTime() - began) / 1e9));
            Thread.ofPlatform().daemon().name("Console").start(() -> readConsole(server));
            tickUntilStopped(server);
        } catch (RuntimeException | Error failure) {
            log.log(Level.SEVERE, "The server can't go on", failure);
            status = 1;
        }
        try {
            server.stop();
        } finally {
            stopped.complete(null);
        }
        System.exit(status);
    }

    private static void tickUntilStopped(SandboxServer server) {
        long due = System.nanoTime();
        while (!server.isStopping()) {
            server.tick();
            // After a stall the server catches up by a second at most.
            due = Math.max(due + TICK_NANOS, System.nanoTime() - 20 * TICK_NANOS);
            while (System.nanoTime() < due) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
        }
    }

    private static void readConsole(SandboxServer server) {
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).lines()
            .filter(line -> !line.isBlank())
            .forEach(line -> server.mainThread().post(() -> server.runConsoleCommand(line)));
    }

    private static void print(Level level, String text) {
        String label = level == Level.SEVERE ? "ERROR" : level == Level.WARNING ? "WARN" : "INFO";
        String line = "[" + LocalTime.now().format(CLOCK) + " " + label + "]: " + text + System.lineSeparator();
        // Always UTF-8, whatever the locale: programs read this through a pipe.
        System.out.writeBytes(line.getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }
}
