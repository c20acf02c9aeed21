package dev.cinderdeep.sandbox.plugin;

import java.util.Comparator;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.bukkit.plugin.IllegalPluginAccessException;
import org.bukkit.plugin.Plugin;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.scheduler.BukkitTask;

/** Runs plugins' tasks at the start of a tick: the earliest first, then in the order that they were made. */
public final class TaskScheduler implements BukkitScheduler {
    private static final long ONCE = -1;

    private final Queue<Task> queue =
        new PriorityBlockingQueue<>(16, Comparator.<Task>comparingLong(task -> task.due).thenComparingInt(t -> t.id));
    private final Set<Task> live = ConcurrentHashMap.newKeySet();
    private final AtomicInteger lastId = new AtomicInteger();
    private final Logger log;
    private volatile long now;

    public TaskScheduler(Logger log) {
        this.log = log;
    }

    public void tick() {
        now++;
        for (Task next = queue.peek(); next != null && next.due <= now; next = queue.peek()) {
            Task task = queue.remove();
            if (task.isCancelled()) {
                continue;
            }
            if (task.sync) {
                task.run();
            } else {
                Thread.ofPlatform().daemon().name("Scheduler Thread - " + task.id).start(task::run);
            }
            if (task.period == ONCE) {
                live.remove(task);
            } else {
                task.due = now + task.period;
                queue.add(task);
            }
        }
    }

    @Override
    public BukkitTask runTask(Plugin plugin, Runnable task) {
        return schedule(plugin, task, 0, ONCE, true);
    }

    @Override
    public BukkitTask runTaskAsynchronously(Plugin plugin, Runnable task) {
        return schedule(plugin, task, 0, ONCE, false);
    }

    @Override
    public BukkitTask runTaskLater(Plugin plugin, Runnable task, long delay) {
        return schedule(plugin, task, delay, ONCE, true);
    }

    @Override
    public BukkitTask runTaskTimer(Plugin plugin, Runnable task, long delay, long period) {
        return schedule(plugin, task, delay, period < 0 ? ONCE : Math.max(1, period), true);
    }

    @Override
    public void cancelTasks(Plugin plugin) {
        live.stream().filter(task -> task.plugin == plugin).forEach(Task::cancel);
    }

    // As on Bukkit, a task that another schedules with no delay runs in the same tick.
    private BukkitTask schedule(Plugin plugin, Runnable body, long delay, long period, boolean sync) {
        if (!plugin.isEnabled()) {
            throw new IllegalPluginAccessException("Plugin attempted to register task while disabled");
        }
        Task task = new Task(plugin, body, now + Math.max(0, delay), period, sync);
        live.add(task);
        queue.add(task);
        return task;
    }

    private final class Task implements BukkitTask {
        private final int id = lastId.incrementAndGet();
        private final Plugin plugin;
        private final Runnable body;
        private final long period;
        private final boolean sync;
        private long due;
        private volatile boolean cancelled;

        Task(Plugin plugin, Runnable body, long due, long period, boolean sync) {
            this.plugin = plugin;
            this.body = body;
            this.due = due;
            this.period = period;
            this.sync = sync;
        }

        void run() {
            try {
                body.run();
            } catch (RuntimeException | Error failure) {
                log.log(Level.WARNING, "Task #" + id + " for " + plugin.getName() + " generated an exception", failure);
            }
        }

        @Override
        public boolean isCancelled() {
            return cancelled;
        }

        @Override
        public void cancel() {
            cancelled = true;
            live.remove(this);
        }
    }
}
