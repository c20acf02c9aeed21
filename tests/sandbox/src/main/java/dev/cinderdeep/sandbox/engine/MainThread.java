package dev.cinderdeep.sandbox.engine;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The one thread that may touch the game. */
public final class MainThread {
    private final Thread thread = Thread.currentThread();
    private final Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();

    public boolean isCurrent() {
        return Thread.currentThread() == thread;
    }

    public void require(String action) {
        if (!isCurrent()) {
            throw new IllegalStateException("Asynchronous " + action + "!");
        }
    }

    /** Runs the job at the start of the next tick. Any thread may call this. */
    public void post(Runnable job) {
        inbox.add(job);
    }

    public void runPosted() {
        for (int waiting = inbox.size(); waiting > 0; waiting--) {
            inbox.remove().run();
        }
    }
}
