package dev.cinderdeep.sandbox.world;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

/** Chunks that were asked for without waiting. They arrive next tick, or while anyone waits for another chunk. */
public final class BackgroundLoads implements Executor {
    private final Queue<Runnable> pending = new ConcurrentLinkedQueue<>();
    private boolean finishing;

    @Override
    public void execute(Runnable load) {
        pending.add(load);
    }

    public void finish() {
        if (finishing) {
            return;
        }
        finishing = true;
        try {
            for (int left = pending.size(); left > 0; left--) {
                pending.remove().run();
            }
        } finally {
            finishing = false;
        }
    }
}
