package dev.cinderdeep.bridge;

/** Adds up the time that the plugin holds the server thread. Timed stretches may nest. */
public final class Stopwatch {
    private int depth;
    private long startedAt;
    private long spent;

    public void start() {
        if (depth++ == 0) {
            startedAt = System.nanoTime();
        }
    }

    public void stop() {
        if (--depth == 0) {
            spent += System.nanoTime() - startedAt;
        }
    }

    /** The nanoseconds of all stretches that ended since the last call. */
    public long takeSpent() {
        long taken = spent;
        spent = 0;
        return taken;
    }
}
