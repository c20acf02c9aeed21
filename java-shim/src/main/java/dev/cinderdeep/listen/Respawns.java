package dev.cinderdeep.listen;

import dev.cinderdeep.apply.Condition;
import dev.cinderdeep.apply.Stage;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerRespawnEvent;

/** A death in the dungeon world costs nothing, so it must gain nothing. It runs without the core too. */
public record Respawns(Stage stage) implements Listener {
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDeath(PlayerDeathEvent event) {
        if (stage.dungeon().holds(event.getEntity())) {
            Condition.noteDeath(event.getEntity());
        }
    }

    /** The server feeds the player after this event. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onRespawn(PlayerRespawnEvent event) {
        Player player = event.getPlayer();
        if (Condition.isOwedHunger(player)) {
            stage.plugin().getServer().getScheduler().runTask(stage.plugin(), () -> Condition.restoreHunger(player));
        }
    }

    /** They may have quit in the tick of their respawn. */
    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        Condition.restoreHunger(event.getPlayer());
    }
}
