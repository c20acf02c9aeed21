package dev.cinderdeep.bench.meter;

import dev.cinderdeep.sandbox.engine.MainThread;
import dev.cinderdeep.sandbox.harness.Sandbox;
import dev.cinderdeep.sandbox.plugin.TaskScheduler;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Set;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;

/** Times a plugin from outside, by a task and listeners that run just before its own, and others just after. */
public final class Meter {
    private static final int STRETCHES_TO_CALIBRATE = 200_000;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Sandbox sandbox;
    private final MainThread mainThread;
    private int depth;
    private int stretches;
    private long cpu;
    private long wall;

    /**
     * One tick, in nanoseconds.
     *
     * @param cpu those that the main thread ran the plugin for
     * @param wall those that passed meanwhile
     * @param whole those that the main thread ran for in all
     * @param stretches how often the clock was started
     */
    public record Reading(long cpu, long wall, long whole, int stretches) {
        public long sandbox() {
            return whole - cpu;
        }
    }

    /** Installs the plugin too, as tasks and listeners of one priority run in the order that they were made. */
    public Meter(Sandbox sandbox) {
        this.sandbox = sandbox;
        mainThread = sandbox.server().mainThread();
        Path jar = Sandbox.jar("cinderdeep.jar");
        Set<Class<? extends Event>> events = Handlers.eventsOf(jar);
        eachTick(this::enter);
        events.forEach(type -> sandbox.listen(type, EventPriority.LOWEST, _ -> enter()));
        sandbox.install(jar);
        // Posted jobs follow the tasks, and hold the plugin's chunk loads with their callbacks.
        eachTick(() -> mainThread.post(this::leave));
        events.forEach(type -> sandbox.listen(type, EventPriority.MONITOR, _ -> leave()));
        // The plugin's own enabling was heard by the first listeners alone.
        depth = 0;
    }

    public void console(String command) {
        count(() -> sandbox.server().runConsoleCommand(command));
    }

    /** Counts the work as a plugin's. */
    public void count(Runnable work) {
        enter();
        work.run();
        leave();
    }

    public Reading tick() {
        return read(sandbox::tick);
    }

    /** Does something, and ticks the whole server. The reading is of both. */
    public Reading tick(Runnable action) {
        return read(() -> {
            action.run();
            sandbox.tick();
        });
    }

    /** Runs the tasks without the rest of the tick, which would push the plugin out of the processor's caches. */
    public Reading tickTasksAlone() {
        return read(() -> {
            ((TaskScheduler) sandbox.server().getScheduler()).tick();
            mainThread.runPosted();
        });
    }

    /** The nanoseconds that an empty stretch reads as. */
    public double costOfStretch() {
        return (double) read(() -> {
            for (int stretch = 0; stretch < STRETCHES_TO_CALIBRATE; stretch++) {
                count(() -> { });
            }
        }).cpu() / STRETCHES_TO_CALIBRATE;
    }

    private Reading read(Runnable work) {
        cpu = 0;
        wall = 0;
        stretches = 0;
        long start = threads.getCurrentThreadCpuTime();
        work.run();
        Findings.require(depth == 0, "The meter's clock was left running");
        return new Reading(cpu, wall, threads.getCurrentThreadCpuTime() - start, stretches);
    }

    private void eachTick(Runnable task) {
        sandbox.server().getScheduler().runTaskTimer(sandbox.otherPlugin(), task, 1, 1);
    }

    private void enter() {
        if (depth++ == 0) {
            stretches++;
            wall -= System.nanoTime();
            cpu -= threads.getCurrentThreadCpuTime();
        }
    }

    private void leave() {
        if (--depth == 0) {
            cpu += threads.getCurrentThreadCpuTime();
            wall += System.nanoTime();
        }
    }
}
