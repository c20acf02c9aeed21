package dev.cinderdeep.sandbox.engine;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.BiConsumer;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** Formats the log as a server's console does, and hands each entry to a sink. */
public final class ServerLog extends Handler {
    private final BiConsumer<Level, String> sink;

    private ServerLog(BiConsumer<Level, String> sink) {
        this.sink = sink;
    }

    public static Logger writingTo(BiConsumer<Level, String> sink) {
        Logger logger = Logger.getAnonymousLogger();
        logger.setUseParentHandlers(false);
        logger.setLevel(Level.INFO);
        logger.addHandler(new ServerLog(sink));
        return logger;
    }

    public static Logger forPlugin(Logger server, String name) {
        Logger logger = new Logger(name, null) { };
        logger.setParent(server);
        return logger;
    }

    @Override
    public void publish(LogRecord entry) {
        StringWriter text = new StringWriter();
        if (entry.getLoggerName() != null) {
            text.append('[').append(entry.getLoggerName()).append("] ");
        }
        text.append(new SimpleFormatter().formatMessage(entry));
        if (entry.getThrown() != null) {
            entry.getThrown().printStackTrace(new PrintWriter(text.append('\n')));
        }
        sink.accept(entry.getLevel(), text.toString().stripTrailing());
    }

    @Override
    public void flush() {
        // Nothing is buffered.
    }

    @Override
    public void close() {
        // The sink belongs to whoever gave it.
    }
}
