package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cinderdeep.sandbox.Main;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Starts the sandbox as a process of its own, for what can't change inside a JVM: mounts, paths and options. */
final class Machine {
    private static final int PATIENCE_MINUTES = 3;

    private final Path root;
    private final List<String> launcher = new ArrayList<>();
    private final List<String> options = new ArrayList<>();

    /** The root holds the folders `server` and `tmp`. */
    Machine(Path root) throws IOException {
        this.root = root;
        Files.createDirectories(root.resolve("tmp"));
        Files.createDirectories(root.resolve("server/plugins/Cinderdeep"));
        Files.copy(Sandbox.jar("cinderdeep.jar"), root.resolve("server/plugins/Cinderdeep.jar"));
        Files.writeString(root.resolve("server/server.properties"),
            "server-ip=127.0.0.1\nserver-port=0\nview-distance=2\n");
    }

    Machine option(String option) {
        options.add(option);
        return this;
    }

    /** Only the server's process sees the mount. Skips the test where users can't have mounts of their own. */
    Machine mount(String folder, String flag) throws IOException, InterruptedException {
        List<String> mount = List.of("unshare", "--map-root-user", "--mount", "sh", "-c",
            "mount --bind \"$1\" \"$1\" && mount -o \"remount,bind,$2\" \"$1\" && shift 2 && exec \"$@\"",
            "sh", root.resolve(folder).toString(), flag);
        List<String> trial = new ArrayList<>(List.of("env"));
        trial.addAll(mount);
        trial.add("true");
        assumeTrue(System.getProperty("os.name").equals("Linux") && new ProcessBuilder(trial).start().waitFor() == 0,
            "This system allows no private mounts");
        launcher.addAll(mount);
        return this;
    }

    /** Returns the log of a start, a command whose answer has this part, and a clean stop. */
    String ask(String command, String part) throws IOException, InterruptedException {
        Process server = start();
        CompletableFuture.delayedExecutor(PATIENCE_MINUTES, TimeUnit.MINUTES).execute(server::destroyForcibly);
        StringBuilder log = new StringBuilder();
        try (BufferedReader output = server.inputReader(StandardCharsets.UTF_8);
            Writer console = server.outputWriter(StandardCharsets.UTF_8)) {
            readUntil("Done (", output, log);
            console.append(command).append('\n').flush();
            readUntil(part, output, log);
            console.append("stop\n").flush();
            output.lines().forEach(line -> log.append(line).append('\n'));
            assertEquals(0, server.waitFor(), log::toString);
            return log.toString();
        } finally {
            server.destroyForcibly();
        }
    }

    private Process start() throws IOException {
        List<String> command = new ArrayList<>(launcher);
        command.addAll(List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "--sun-misc-unsafe-memory-access=allow",
            "-Djava.io.tmpdir=" + root.resolve("tmp"), "-cp", System.getProperty("java.class.path")));
        command.addAll(options);
        command.add(Main.class.getName());
        return new ProcessBuilder(command).directory(root.resolve("server").toFile()).redirectErrorStream(true).start();
    }

    private static void readUntil(String part, BufferedReader output, StringBuilder log) throws IOException {
        String line;
        do {
            line = output.readLine();
            assertTrue(line != null, () -> "No \"" + part + "\" in:\n" + log);
            log.append(line).append('\n');
        } while (!line.contains(part));
    }
}
