package dev.cinderdeep.bench;

import dev.cinderdeep.sandbox.harness.Sandbox;
import dev.cinderdeep.sandbox.plugin.TaskScheduler;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.List;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.player.PlayerLevelChangeEvent;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.event.world.EntitiesUnloadEvent;

/** Times a plugin from outside, by a task and listeners that run just before its own, and others just after. */
final class Meter {
    private static final List<Class<? extends Event>> EVENTS = List.of(CreatureSpawnEvent.class,
            EntityRemoveEvent.class, EntitiesLoadEvent.class, EntitiesUnloadEvent.class, PlayerLevelChangeEvent.class,
            PlayerMoveEvent.class, PlayerTeleportEvent.class);

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Sandbox sandbox;
    private int depth;
    private long cpu;
    private long wall;

    /** Nanoseconds of one tick: those that the main thread ran for, and those that passed. */
    record Reading(long cpu, long wall) { }

    /** Installs the plugin too, as tasks and listeners of one priority run in the order that they were made. */
    Meter(Sandbox sandbox, Path pluginJar) {
        this.sandbox = sandbox;
        hook(EventPriority.LOWEST, this::enter);
        sandbox.install(pluginJar);
        hook(EventPriority.MONITOR, this::leave);
    }

    void console(String command) {
        enter();
        sandbox.server().runConsoleCommand(command);
        leave();
    }

    /** Does something, ticks the whole server, and returns the plugin's part of both. */
    Reading tick(Runnable action) {
        return read(() -> {
            action.run();
            sandbox.tick();
        });
    }

    /** Runs the tasks without the rest of the tick, which would push the plugin out of the processor's caches. */
    Reading tickTasksAlone() {
        return read(((TaskScheduler) sandbox.server().getScheduler())::tick);
    }

    private Reading read(Runnable work) {
        cpu = 0;
        wall = 0;
        work.run();
        return new Reading(cpu, wall);
    }

    private void hook(EventPriority priority, Runnable hook) {
        sandbox.server().getScheduler().runTaskTimer(sandbox.otherPlugin(), hook, 1, 1);
        EVENTS.forEach(type -> sandbox.listen(type, priority, _ -> hook.run()));
    }

    private void enter() {
        if (depth++ == 0) {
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
