package net.minestom.server.thread;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import net.minestom.server.MinecraftServer;
import net.minestom.server.Tickable;

/**
 * Ticks entities in the thread that ticks the server, as Bukkit has one thread and Minestom has two.
 * It lives in Minestom's package because the parts that it overrides are package-private.
 */
public final class CallerTickThread extends TickThread {
    private CallerTickThread(int number) {
        super(number);
    }

    public static <P, E extends Tickable> ThreadDispatcher<P, E> dispatcher() {
        return new ThreadDispatcherImpl<>(ThreadProvider.counter(), 1, CallerTickThread::new);
    }

    @Override
    void startTick(CountDownLatch latch, long tickTimeNanos) {
        lock().lock();
        try {
            for (ThreadDispatcherImpl.Partition partition : entries) {
                for (Tickable element : partition.elements()) {
                    tickGuarded(element, tickTimeNanos);
                }
            }
        } finally {
            lock().unlock();
            latch.countDown();
        }
    }

    private static void tickGuarded(Tickable element, long tickTimeNanos) {
        try {
            element.tick(TimeUnit.NANOSECONDS.toMillis(tickTimeNanos));
        } catch (RuntimeException failure) {
            MinecraftServer.getExceptionManager().handleException(failure);
        }
    }
}
