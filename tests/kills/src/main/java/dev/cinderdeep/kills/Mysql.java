package dev.cinderdeep.kills;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** Tables of its own on the server that scripts/mysql.sh has started. */
record Mysql(int port, String prefix) implements Database {
    private static final String HOST = "127.0.0.1";
    private static final String PASSWORD = "p@ss #w0rd";

    Mysql(int port) {
        this(port, "kills" + System.currentTimeMillis() + "_");
    }

    @Override
    public String name() {
        return "MySQL";
    }

    @Override
    public String settings() {
        return "storage: mysql\nmysql: { host: %s, port: %d, password: '%s', table-prefix: %s, server-name: busy }"
            .formatted(HOST, port, PASSWORD, prefix);
    }

    @Override
    public WriteLock writeLock(Path pluginFolder) throws IOException {
        String url = "jdbc:mariadb://%s:%d/cinderdeep?sslMode=trust&autocommit=false".formatted(HOST, port);
        try {
            return new VersionRow(DriverManager.getConnection(url, "cinderdeep", PASSWORD), prefix);
        } catch (SQLException failure) {
            throw new IOException(failure);
        }
    }

    /** Each writing transaction begins by locking this row. */
    private record VersionRow(Connection connection, String prefix) implements WriteLock {
        @Override
        public void take() throws IOException {
            execute("SELECT version FROM " + prefix + "version FOR UPDATE");
        }

        @Override
        public void release() throws IOException {
            execute("ROLLBACK");
        }

        @Override
        public void close() throws IOException {
            try {
                connection.close();
            } catch (SQLException failure) {
                throw new IOException(failure);
            }
        }

        private void execute(String sql) throws IOException {
            try (var statement = connection.createStatement()) {
                statement.execute(sql);
            } catch (SQLException failure) {
                throw new IOException(failure);
            }
        }
    }
}
