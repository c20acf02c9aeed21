package dev.cinderdeep.service;

import dev.cinderdeep.api.RefusedException;
import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;

/** Carries other plugins' calls from any thread to the core, and sees that each of them ends. */
public final class ApiCalls {
    private static final int MOST_OPEN = 10_000;
    /** So that a burst from another thread can't hold up a tick. */
    private static final int MOST_A_TICK = 100;

    private final Queue<Event> unsent = new ConcurrentLinkedQueue<>();
    private final Map<Long, CompletableFuture<Effect.Return>> open = new ConcurrentHashMap<>();
    private final AtomicLong lastId = new AtomicLong();
    private volatile boolean closed;

    CompletableFuture<Effect.Return> make(LongFunction<Event> call) {
        if (open.size() >= MOST_OPEN) {
            return CompletableFuture.failedFuture(new RefusedException(MOST_OPEN + " calls are waiting already"));
        }
        long id = lastId.incrementAndGet();
        CompletableFuture<Effect.Return> answer = new CompletableFuture<>();
        open.put(id, answer);
        // Read after the put, so that either this or close() sees the call.
        if (closed) {
            abandon(id);
        } else {
            unsent.add(call.apply(id));
        }
        return answer;
    }

    public void sendTo(Events events) {
        for (int sent = 0; sent < MOST_A_TICK && !unsent.isEmpty(); sent++) {
            events.add(unsent.remove());
        }
    }

    public void answer(Effect.Return result) {
        CompletableFuture<Effect.Return> answer = open.remove(result.call());
        if (answer == null) {
            return;
        }
        String refusal = result.refusal();
        if (refusal == null) {
            answer.complete(result);
        } else {
            answer.completeExceptionally(new RefusedException(refusal));
        }
    }

    public void close() {
        closed = true;
        unsent.clear();
        open.keySet().forEach(this::abandon);
    }

    private void abandon(long id) {
        answer(new Effect.Return(id, "Cinderdeep is disabled", null));
    }
}
