package dev.cinderdeep.server;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Says which of some tasks has this tick. Most ticks go to the one with the least work left, so that a large task holds
 * up no small one. The other ticks go round, so that small tasks starve no large one.
 */
public final class Turns<T> {
    private static final int TICKS_A_ROUND = 4;

    private final Deque<T> tasks = new ArrayDeque<>();
    private final Comparator<T> byWorkLeft;
    private int tick;

    public Turns(ToIntFunction<T> workLeft) {
        byWorkLeft = Comparator.comparingInt(workLeft);
    }

    public void add(T task) {
        tasks.add(task);
    }

    public void removeIf(Predicate<T> isOver) {
        tasks.removeIf(isOver);
    }

    public void nextTick() {
        if (goesRound() && !tasks.isEmpty()) {
            tasks.add(tasks.remove());
        }
        tick = (tick + 1) % TICKS_A_ROUND;
    }

    /** When that task is removed, the rest of the tick is another's. */
    public @Nullable T current() {
        return goesRound() || tasks.isEmpty() ? tasks.peek() : Collections.min(tasks, byWorkLeft);
    }

    private boolean goesRound() {
        return tick == 0;
    }
}
