package dev.cinderdeep.protection;

import dev.cinderdeep.players.Builders;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.world.DungeonWorld;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.PlayerDeathEvent;

/** In the dungeon world a death costs nothing, and only those in a run are hurt. It runs without the core too. */
public record PlayerProtection(DungeonWorld dungeon, Visitors visitors, Builders builders) implements Listener {
    /** Someone on their way home, a builder or a visiting admin is in no fight. */
    @EventHandler(ignoreCancelled = true)
    public void spareBystanders(EntityDamageEvent event) {
        if (event.getEntity() instanceof Player player && dungeon.holds(player)
                && (visitors.get(player.getUniqueId()) == null || builders.include(player))) {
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
        if (dungeon.holds(event.getEntity())) {
            event.setKeepInventory(true);
            event.setKeepLevel(true);
            event.getDrops().clear();
            event.setDroppedExp(0);
        }
    }
}
