package dev.cinderdeep.listen;

import dev.cinderdeep.apply.Stage;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.PlayerDeathEvent;

/** In the dungeon world a death costs nothing, and only those in a run are hurt. It runs without the core too. */
public record Safekeeping(Stage stage) implements Listener {
    /** Someone on their way home, a builder or a visiting admin is in no fight. */
    @EventHandler(ignoreCancelled = true)
    public void spareBystanders(EntityDamageEvent event) {
        if (event.getEntity() instanceof Player player && stage.dungeon().holds(player)
                && (stage.visitors().get(player.getUniqueId()) == null || stage.builders().include(player))) {
            event.setCancelled(true);
        }
    }

    /** First, so that a grave plugin finds nothing to bury. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void keepEverythingFirst(PlayerDeathEvent event) {
        keepEverything(event);
    }

    /** And last, so that no other plugin leaves an item both kept and dropped. */
    @EventHandler(priority = EventPriority.HIGHEST)
    public void keepEverything(PlayerDeathEvent event) {
        if (stage.dungeon().holds(event.getEntity())) {
            event.setKeepInventory(true);
            event.setKeepLevel(true);
            event.getDrops().clear();
            event.setDroppedExp(0);
        }
    }
}
