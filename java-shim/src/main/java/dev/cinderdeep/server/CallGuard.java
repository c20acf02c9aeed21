package dev.cinderdeep.server;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs another plugin's code. Whatever it throws stops here, and each kind of fault is logged once. */
public final class CallGuard {
    private final Logger log;
    private final String subject;
    private final Set<String> reported = ConcurrentHashMap.newKeySet();

    /** A call that may have no answer. */
    public interface Call<T> {
        @Nullable T make() throws ReflectiveOperationException;
    }

    public CallGuard(Logger log, String subject) {
        this.log = log;
        this.subject = subject;
    }

    /** Empty when the call throws or answers null. */
    public <T> Optional<T> attempt(String kind, Call<T> call) {
        try {
            return Optional.ofNullable(call.make());
        } catch (Exception | Error e) {
            if (reported.add(kind)) {
                log.log(Level.WARNING, subject + ": " + kind, e);
            }
            return Optional.empty();
        }
    }
}
