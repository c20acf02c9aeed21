package org.example.neighbours;

import java.util.Optional;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Listener;
import org.bukkit.plugin.java.JavaPlugin;

/** A plugin that is its own listener. */
public abstract class StandIn extends JavaPlugin implements Listener {
    @Override
    public void onEnable() {
        getServer().getPluginManager().registerEvents(this, this);
    }

    void later(int ticks, Runnable task) {
        getServer().getScheduler().runTaskLater(this, task, ticks);
    }

    boolean isAllowed(CancellableEvent event) {
        getServer().getPluginManager().callEvent(event);
        return !event.isCancelled();
    }

    /** Another mob of its type nearby, which a stacker would merge it with. */
    static Optional<LivingEntity> twinOf(Entity mob) {
        return mob.getWorld().getEntities().stream()
            .filter(other -> other != mob && other.isValid() && other.getType() == mob.getType()
                && other.getLocation().distanceSquared(mob.getLocation()) < 32 * 32)
            .map(LivingEntity.class::cast).findFirst();
    }
}
