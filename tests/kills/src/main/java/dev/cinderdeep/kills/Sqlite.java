package dev.cinderdeep.kills;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

record Sqlite() implements Database {
    /** In write-ahead mode, SQLite's write lock is on this byte of the -shm file. */
    private static final int WRITER_BYTE = 120;

    @Override
    public String name() {
        return "SQLite";
    }

    @Override
    public String settings() {
        return "storage: sqlite";
    }

    @Override
    public WriteLock writeLock(Path pluginFolder) throws IOException {
        FileChannel index = FileChannel.open(pluginFolder.resolve("cinderdeep.db-shm"), StandardOpenOption.WRITE);
        return new WriteLock() {
            private @Nullable FileLock held;

            @Override
            public void take() throws IOException {
                held = index.lock(WRITER_BYTE, 1, false);
            }

            @Override
            public void release() throws IOException {
                requireNonNull(held).release();
            }

            @Override
            public void close() throws IOException {
                index.close();
            }
        };
    }
}
