package dev.cinderdeep.server;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.bukkit.plugin.Plugin;

/** All bulk work, done in small steps under one time limit per tick. */
public final class TickBudget {
    private static final int NO_PLOT = -1;
    private static final double KEPT_FOR_THE_EXCHANGE = 0.35;
    private static final double KEPT_FROM_DISPLAYS = 0.6;

    private final Plugin plugin;
    private final Deque<Job> spawns = new ArrayDeque<>();
    private final Deque<Job> builds = new ArrayDeque<>();
    private final Deque<Job> scans = new ArrayDeque<>();
    private long nanosPerTick;
    private long deadline;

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

    public void addBuild(Job job) {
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

    /** Has half the budget whatever came before, or a busy server's waves would trickle in. Takes at least a step. */
    public void spend() {
        long start = System.nanoTime();
        long allowed = Math.max(deadline - start, nanosPerTick / 2);
        do {
            Deque<Job> queue = !spawns.isEmpty() ? spawns : !builds.isEmpty() ? builds : scans;
            Job job = queue.poll();
            if (job == null) {
                return;
            }
            if (!Steps.attempt(plugin, job::step)) {
                job.fail();
            } else if (!job.isDone()) {
                queue.addFirst(job);
            }
        } while (System.nanoTime() - start < allowed);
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
