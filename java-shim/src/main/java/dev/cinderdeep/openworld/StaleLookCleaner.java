package dev.cinderdeep.openworld;

import dev.cinderdeep.server.Steps;
import java.util.List;
import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.plugin.Plugin;

/** Takes off the looks that an autosave kept and a crash left. It runs while switched off, and without the core. */
public record StaleLookCleaner(Plugin plugin, MobLooks looks, OpenWorld openWorld) implements Listener {
    /** For the chunks that loaded before the plugin did. */
    public void sweepLoaded() {
        plugin.getServer().getWorlds().forEach(world -> sweep(world.getEntities()));
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onLoad(EntitiesLoadEvent event) {
        event.getEntities().forEach(MobLooks::forgetCoveredLabel);
        sweep(event.getEntities());
    }

    private void sweep(List<Entity> entities) {
        for (Entity entity : entities) {
            if (LookTag.isOn(entity) && !openWorld.knows(entity.getUniqueId())) {
                Steps.attempt(plugin, () -> clean(entity));
            }
        }
    }

    private void clean(Entity entity) {
        if (looks.takeOffEarly(entity)) {
            plugin.getServer().getScheduler().runTask(plugin, () -> {
                if (!openWorld.knows(entity.getUniqueId())) {
                    openWorld.release(entity);
                }
            });
        } else {
            openWorld.release(entity);
        }
    }
}
