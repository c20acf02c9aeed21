package dev.cinderdeep.players;

import dev.cinderdeep.world.DungeonWorld;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerRespawnEvent;
import org.bukkit.plugin.Plugin;

/** A death in the dungeon world costs nothing, so it must gain nothing. It runs without the core too. */
public record RespawnListener(Plugin plugin, DungeonWorld dungeon) implements Listener {
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDeath(PlayerDeathEvent event) {
        if (dungeon.holds(event.getEntity())) {
            SavedCondition.noteDeath(event.getEntity());
        }
    }

    /** The server feeds the player after this event. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onRespawn(PlayerRespawnEvent event) {
        Player player = event.getPlayer();
        if (SavedCondition.isOwedHunger(player)) {
            plugin.getServer().getScheduler().runTask(plugin, () -> SavedCondition.restoreHunger(player));
        }
    }

    /** They may have quit in the tick of their respawn. */
    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        SavedCondition.restoreHunger(event.getPlayer());
    }
}
