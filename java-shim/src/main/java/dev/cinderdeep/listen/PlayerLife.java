package dev.cinderdeep.listen;

import dev.cinderdeep.apply.Stage;
import dev.cinderdeep.apply.Visitors.Visitor;
import dev.cinderdeep.bridge.Event;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerLocaleChangeEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerRespawnEvent;

/**
 * Joining, quitting, dying and respawning. It runs without the core too, as players may be saved in the dungeon world.
 *
 * @param returning what to do with a player who turns up away from home
 */
public record PlayerLife(Stage stage, Consumer<Player> returning) implements Listener {
    @EventHandler(priority = EventPriority.MONITOR)
    public void onJoin(PlayerJoinEvent event) {
        greet(event.getPlayer());
    }

    /** Waits a tick, because a teleport inside the join event is undefined. */
    public void greet(Player player) {
        stage.pockets().notice(player);
        if (stage.wayHome().isAway(player)) {
            nextTick(player, () -> {
                player.spigot().respawn();
                returning.accept(player);
            });
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onQuit(PlayerQuitEvent event) {
        UUID id = event.getPlayer().getUniqueId();
        if (stage.dungeon().holds(event.getPlayer())) {
            // The server would empty the crafting grid only after saving the player, too late to give it back.
            event.getPlayer().closeInventory();
        }
        if (stage.visitors().get(id) != null) {
            stage.visitors().forget(id);
            stage.events().add(new Event.Quit(id));
        }
        stage.wayHome().cancel(id);
        stage.screens().clear(id);
    }

    /** Someone on their way home, or a visiting admin, is in no fight. */
    @EventHandler(ignoreCancelled = true)
    public void spareBystanders(EntityDamageEvent event) {
        if (event.getEntity() instanceof Player player && stage.dungeon().holds(player)
                && stage.visitors().get(player.getUniqueId()) == null) {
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

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDeath(PlayerDeathEvent event) {
        Player player = event.getEntity();
        Visitor visitor = stage.visitors().get(player.getUniqueId());
        if (visitor != null) {
            visitor.fall();
            stage.events().add(new Event.Died(player.getUniqueId()));
            nextTick(player, () -> player.spigot().respawn());
        }
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    public void onRespawn(PlayerRespawnEvent event) {
        Player player = event.getPlayer();
        Visitor visitor = stage.visitors().get(player.getUniqueId());
        if (visitor != null) {
            event.setRespawnLocation(visitor.entry());
            nextTick(player, () -> stage.events().add(new Event.Respawned(player.getUniqueId())));
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onLocale(PlayerLocaleChangeEvent event) {
        UUID id = event.getPlayer().getUniqueId();
        if (stage.visitors().get(id) != null) {
            stage.events().add(new Event.LocaleChanged(id, event.getLocale()));
        }
    }

    private void nextTick(Player player, Runnable task) {
        stage.plugin().getServer().getScheduler().runTask(stage.plugin(), () -> {
            if (player.isOnline()) {
                task.run();
            }
        });
    }
}
