package dev.cinderdeep.openworld;

import dev.cinderdeep.server.Steps;
import java.util.List;
import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.plugin.Plugin;

/** Takes off the marks that an autosave kept and a crash left. It runs while switched off, and without the core. */
public record StaleMarkCleaner(Plugin plugin, OpenWorld world) implements Listener {
    /** For the chunks that loaded before the plugin did. */
    public void sweepLoaded() {
        plugin.getServer().getWorlds().forEach(loaded -> sweep(loaded.getEntities()));
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onLoad(EntitiesLoadEvent event) {
        sweep(event.getEntities());
    }

    private void sweep(List<Entity> entities) {
        for (Entity entity : entities) {
            if (LookTag.isOn(entity) && !isWatched(entity)) {
                Steps.attempt(plugin, () -> clean(entity));
            }
        }
    }

    private void clean(Entity entity) {
        if (world.marks.takeOffEarly(entity)) {
            plugin.getServer().getScheduler().runTask(plugin, () -> {
                if (!isWatched(entity)) {
                    world.marks.takeOff(entity);
                }
            });
        }
    }

    private boolean isWatched(Entity entity) {
        return world.find(entity.getUniqueId()) == entity;
    }
}
