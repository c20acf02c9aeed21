package dev.cinderdeep.scenarios;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Holds SQLite's write lock from a process of its own, as a process never waits for its own file locks. */
final class WriteLock implements AutoCloseable {
    /** In write-ahead mode the lock is on this byte of the -shm file. */
    private static final int WRITER_BYTE = 120;
    /** In the database itself: those who read it share these, which keeps the last to close from deleting the -shm. */
    private static final int READER_BYTES = 0x4000_0002;

    private final Process holder;

    WriteLock(Path database) throws IOException, URISyntaxException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path classes = Path.of(WriteLock.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        holder = new ProcessBuilder(java, "-cp", classes.toString(), WriteLock.class.getName(), database.toString())
            .start();
        if (holder.getInputStream().read() < 0) {
            throw new IOException(new String(holder.getErrorStream().readAllBytes()));
        }
    }

    public static void main(String[] arguments) throws IOException {
        try (FileChannel database = FileChannel.open(Path.of(arguments[0]));
                FileChannel index = FileChannel.open(Path.of(arguments[0] + "-shm"), StandardOpenOption.WRITE)) {
            database.lock(READER_BYTES, 1, true);
            index.lock(WRITER_BYTE, 1, false);
            System.out.println("locked");
            System.in.read();
        }
    }

    @Override
    public void close() throws IOException {
        holder.getOutputStream().close();
        holder.onExit().join();
    }
}
