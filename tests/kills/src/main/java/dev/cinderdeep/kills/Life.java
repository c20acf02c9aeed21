package dev.cinderdeep.kills;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.kills.server.BusyServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** One server process, from its start to its end. */
final class Life implements AutoCloseable {
    private static final int KILLED = 128 + 9;
    private static final int PATIENCE_MINUTES = 5;
    private static final int MOST_STALLED_TICKS = 300;
    /** SQLite tries a busy lock again after pauses of about this length. */
    private static final Duration TIME_TO_WRITE = Duration.ofMillis(20);

    private final Path server;
    private final Path folder;
    private final Process process;
    private final BufferedReader output;
    private final List<String> statements = new ArrayList<>();
    private boolean isWaiting;
    private long enablingAt;
    private Optional<Duration> startTook = Optional.empty();

    /** The logs go beside the server's folder. */
    Life(Path server, long seed, BusyServer.Task task) throws IOException {
        this.server = server;
        folder = requireNonNull(server.getParent());
        Path temporary = Files.createDirectories(folder.resolve("tmp"));
        process = new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            // A life is too short for the optimising compiler to pay.
            "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms256m", "-Xmx1g", "-XX:-UsePerfData",
            "-XX:+AutoCreateSharedArchive", "-XX:SharedArchiveFile=" + folder.resolve("classes.jsa"),
            "-XX:+DisplayVMOutputToStderr", "-Xlog:disable", "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow", "-Djava.io.tmpdir=" + temporary,
            "-cp", requireNonNull(System.getProperty("server.path")), BusyServer.class.getName(),
            server.toString(), Long.toString(seed), task.name())
            .redirectError(Redirect.appendTo(folder.resolve("errors.log").toFile())).start();
        output = process.inputReader(StandardCharsets.UTF_8);
        CompletableFuture.delayedExecutor(PATIENCE_MINUTES, TimeUnit.MINUTES).execute(this::close);
    }

    /** Returns all that the server stated before it died. */
    List<String> killAt(Moment moment, Database database) throws IOException {
        await(moment.after(), moment.count());
        if (moment.stallUntil().isPresent()) {
            try (Database.WriteLock lock = database.writeLock(server.resolve("plugins/Cinderdeep"))) {
                stall(lock, moment.stallUntil().get());
                killAfter(moment.delay());
            }
        } else {
            killAfter(moment.delay());
        }
        return awaitEnd(KILLED);
    }

    /** Returns all that the server stated. */
    List<String> awaitEnd() throws IOException {
        letRun();
        return awaitEnd(0);
    }

    /** From the plugin's start to the first tick, if the server got that far. */
    Optional<Duration> startTook() {
        return startTook;
    }

    /** SIGKILL. Through the handle, as the process's own method would also discard what is still in the pipe. */
    @Override
    public void close() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    /** Lets the database write only between ticks. Returns with the lock held, and the last tick's writes waiting. */
    private void stall(Database.WriteLock lock, Hit wanted) throws IOException {
        lock.take();
        for (int tick = 1; !await(Statement.TICK, 1).contains(wanted.name()) && tick < MOST_STALLED_TICKS; tick++) {
            lock.release();
            LockSupport.parkNanos(TIME_TO_WRITE.toNanos());
            lock.take();
        }
    }

    /** Returns the last of them. After a tick, the server then stands still. */
    private String await(Statement statement, int count) throws IOException {
        String line = "";
        for (int heard = 0; heard < count;) {
            if (isWaiting) {
                process.getOutputStream().write(0);
                process.getOutputStream().flush();
            }
            line = hear().orElseThrow(() -> failure("ended or hung before its kill"));
            isWaiting = line.startsWith(Statement.TICK.name());
            heard += line.startsWith(statement.name()) ? 1 : 0;
        }
        return line;
    }

    private void killAfter(Duration delay) throws IOException {
        letRun();
        LockSupport.parkNanos(delay.toNanos());
        close();
    }

    /** From now on, the server waits for no leave to tick. */
    private void letRun() throws IOException {
        process.getOutputStream().close();
    }

    private List<String> awaitEnd(int status) throws IOException {
        Optional<String> line;
        do {
            line = hear();
        } while (line.isPresent());
        Files.write(folder.resolve("statements.log"), statements, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        if (process.onExit().join().exitValue() != status) {
            throw failure("ended with status " + process.exitValue() + ", not " + status);
        }
        return statements;
    }

    private Optional<String> hear() throws IOException {
        String line = output.readLine();
        if (line == null) {
            return Optional.empty();
        }
        if (line.startsWith(Statement.ENABLING.name())) {
            enablingAt = System.nanoTime();
        } else if (line.startsWith(Statement.TICK.name()) && startTook.isEmpty()) {
            startTook = Optional.of(Duration.ofNanos(System.nanoTime() - enablingAt));
        }
        statements.add(line);
        return Optional.of(line);
    }

    private IllegalStateException failure(String what) {
        List<String> last = statements.subList(Math.max(0, statements.size() - 10), statements.size());
        return new IllegalStateException("The server " + what + ". See " + folder.resolve("errors.log")
            + ". It last stated:\n" + String.join("\n", last));
    }
}
