package dev.cinderdeep.server;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** All bulk work, done in small steps under one time limit per tick. */
public final class TickBudget {
    private static final int NO_PLOT = -1;
    private static final double KEPT_FOR_THE_EXCHANGE = 0.35;
    private static final double KEPT_FROM_DISPLAYS = 0.6;

    private final Plugin plugin;
    private final Deque<Job> spawns = new ArrayDeque<>();
    private final Deque<Job> sweeps = new ArrayDeque<>();
    private final Turns<Build> builds = new Turns<>(Build::stepsLeft);
    private final Deque<Job> scans = new ArrayDeque<>();
    private long nanosPerTick;
    private long deadline;
    /** Since the last {@link #spend}. */
    private long charged;
    private boolean hasRested;

    public interface Job {
        /** The plot that it works in, if any. */
        default int plot() {
            return NO_PLOT;
        }

        /** Does a few microseconds of work. */
        void step();

        boolean isDone();

        /** Tells the core, after a step has thrown. */
        void fail();
    }

    /** A job of one step, of which the core expects no answer. */
    public interface Chore extends Job {
        @Override
        default boolean isDone() {
            return true;
        }

        @Override
        default void fail() {
        }
    }

    /** A job that takes turns with the others of its kind. */
    public interface Build extends Job {
        int stepsLeft();
    }

    public TickBudget(Plugin plugin) {
        this.plugin = plugin;
    }

    public void allow(long microsPerTick) {
        nanosPerTick = TimeUnit.MICROSECONDS.toNanos(microsPerTick);
    }

    /** Spawns go first: a party is watching, while most builds are for a door that is still shut. */
    public void addSpawn(Job job) {
        spawns.add(job);
    }

    /** Sweeps go before builds, as they hold players' items. */
    public void addSweep(Job job) {
        sweeps.add(job);
    }

    public void addBuild(Build job) {
        builds.add(job);
    }

    /** Scans go last: no party waits for one. */
    public void addScan(Job job) {
        scans.add(job);
    }

    public void cancelBuild(int plot) {
        builds.removeIf(job -> job.plot() == plot);
    }

    public void cancelSpawns(int plot) {
        spawns.removeIf(job -> job.plot() == plot);
    }

    /** At the start of the plugin's tick, so that the work which can't wait leaves less for the work that can. */
    public void open() {
        deadline = System.nanoTime() + nanosPerTick;
    }

    /** For bulk work that is done at once, such as a teleport. The jobs get that much less. */
    public void charge(Runnable work) {
        long start = System.nanoTime();
        try {
            work.run();
        } finally {
            charged += System.nanoTime() - start;
        }
    }

    /**
     * Bulk work has half the budget whatever came before, or a busy server's waves would trickle in. Where the charged
     * work has used that up, the jobs rest, but never for two ticks in a row.
     */
    public void spend() {
        long now = System.nanoTime();
        long allowed = Math.max(deadline - now, nanosPerTick / 2 - charged);
        charged = 0;
        hasRested = allowed <= 0 && !hasRested;
        if (!hasRested) {
            builds.nextTick();
            workUntil(now + allowed);
        }
    }

    /** Takes at least a step. */
    private void workUntil(long end) {
        Job job = nextJob();
        while (job != null) {
            if (!Steps.attempt(plugin, job::step)) {
                job.fail();
                job = jobAfter(job);
            } else if (job.isDone()) {
                job = jobAfter(job);
            }
            if (System.nanoTime() - end >= 0) {
                return;
            }
        }
    }

    private @Nullable Job jobAfter(Job ended) {
        if (!spawns.remove(ended) && !sweeps.remove(ended) && !scans.remove(ended)) {
            builds.removeIf(ended::equals);
        }
        return nextJob();
    }

    private @Nullable Job nextJob() {
        Job job = spawns.isEmpty() ? sweeps.peek() : spawns.peek();
        job = job == null ? builds.current() : job;
        return job == null ? scans.peek() : job;
    }

    /**
     * For work that follows {@link #spend}. Repeats a step while it finds work, but leaves time for the exchange that
     * reports it. Takes one step in any case.
     */
    public void repeat(BooleanSupplier step) {
        repeat(step, KEPT_FOR_THE_EXCHANGE);
    }

    /** As {@link #repeat}, for what is only shown, and so must not starve the work that comes after it. */
    public void repeatSparingly(BooleanSupplier step) {
        repeat(step, KEPT_FROM_DISPLAYS);
    }

    private void repeat(BooleanSupplier step, double shareKept) {
        boolean goesOn = true;
        while (goesOn) {
            goesOn = step.getAsBoolean() && deadline - System.nanoTime() > nanosPerTick * shareKept;
        }
    }
}
