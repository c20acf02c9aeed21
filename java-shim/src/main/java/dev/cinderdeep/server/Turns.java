package dev.cinderdeep.server;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Says which of some tasks has this tick. Most ticks go to a small one, so that a large task doesn't hold it up. The
 * other ticks go to the oldest, so that small tasks starve no large one.
 */
public final class Turns<T> {
    private static final int TICKS_A_ROUND = 4;
    /** Times the least work that any has left. Tasks of about one size keep their order. */
    private static final int STILL_SMALL = 2;

    private final Queue<T> tasks = new ArrayDeque<>();
    private final ToIntFunction<T> workLeft;
    private int tick;

    public Turns(ToIntFunction<T> workLeft) {
        this.workLeft = workLeft;
    }

    public void add(T task) {
        tasks.add(task);
    }

    public void removeIf(Predicate<T> isOver) {
        tasks.removeIf(isOver);
    }

    public void nextTick() {
        tick = (tick + 1) % TICKS_A_ROUND;
    }

    /** When that task is removed, the rest of the tick is another's. */
    public @Nullable T current() {
        if (tick == 0 || tasks.size() <= 1) {
            return tasks.peek();
        }
        long most = (long) STILL_SMALL * tasks.stream().mapToInt(workLeft).min().orElseThrow();
        return tasks.stream().filter(task -> workLeft.applyAsInt(task) <= most).findFirst().orElseThrow();
    }
}
