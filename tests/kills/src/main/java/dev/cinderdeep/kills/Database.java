package dev.cinderdeep.kills;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/** Where the killed server keeps its records. */
sealed interface Database permits Sqlite, Mysql {
    String name();

    /** Its lines of config.yml. */
    String settings();

    /** Not yet taken. */
    WriteLock writeLock(Path pluginFolder) throws IOException;

    /** The lock that each of the plugin's writes needs. Closing releases it. */
    interface WriteLock extends Closeable {
        void take() throws IOException;

        void release() throws IOException;
    }
}
