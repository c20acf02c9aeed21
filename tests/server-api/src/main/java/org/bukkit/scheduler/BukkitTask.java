package org.bukkit.scheduler;

public interface BukkitTask {
    boolean isCancelled();

    void cancel();
}
