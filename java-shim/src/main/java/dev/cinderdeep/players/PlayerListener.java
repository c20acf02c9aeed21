package dev.cinderdeep.players;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.items.Inventories;
import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.items.MarkerTool;
import dev.cinderdeep.items.OverflowItems;
import dev.cinderdeep.players.Visitors.Visitor;
import dev.cinderdeep.ui.Hud;
import dev.cinderdeep.world.DungeonWorld;
import java.util.List;
import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerLocaleChangeEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerRespawnEvent;
import org.bukkit.plugin.Plugin;

/**
 * Joining, quitting, dying and respawning. It runs without the core too, as players may be saved in the dungeon world.
 *
 * @param hasCore without it, nothing is reported, and whoever turns up away from home is sent there
 */
public record PlayerListener(Plugin plugin, DungeonWorld dungeon, Events events, Visitors visitors,
        HomeTeleports homeTeleports, OverflowItems overflow, Hud hud, Warmups warmups, Receipts receipts,
        boolean hasCore) implements Listener {
    @EventHandler(priority = EventPriority.MONITOR)
    public void onJoin(PlayerJoinEvent event) {
        greet(event.getPlayer());
    }

    /** Waits a tick, because a teleport inside the join event is undefined. */
    public void greet(Player player) {
        overflow.notice(player);
        MarkerTool.take(player);
        LentItems.takeAll(player);
        nextTick(player, () -> {
            boolean away = homeTeleports.isAway(player);
            if (away) {
                player.spigot().respawn();
            }
            if (!hasCore) {
                homeTeleports.send(player);
                return;
            }
            List<Long> held = receipts.openSession(player);
            report(new Event.Joined(player.getUniqueId(), player.getName(), player.getLocale(),
                    homeTeleports.homeWorld(player), away, held.getLast(), held));
        });
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onQuit(PlayerQuitEvent event) {
        UUID id = event.getPlayer().getUniqueId();
        if (dungeon.holds(event.getPlayer())) {
            // The server would empty the crafting grid only after saving the player, too late to give it back.
            Inventories.putAway(event.getPlayer());
        }
        visitors.forget(id);
        warmups.end(id);
        report(new Event.Quit(id));
        homeTeleports.cancel(id);
        hud.clear(id);
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDeath(PlayerDeathEvent event) {
        Player player = event.getEntity();
        Visitor visitor = visitors.get(player.getUniqueId());
        if (visitor != null) {
            if (!visitor.isBuilder()) {
                visitor.fall();
                events.add(new Event.Died(player.getUniqueId(), visitor.lastHealth()));
            }
            nextTick(player, () -> player.spigot().respawn());
        }
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    public void onRespawn(PlayerRespawnEvent event) {
        Player player = event.getPlayer();
        Visitor visitor = visitors.get(player.getUniqueId());
        if (visitor != null) {
            event.setRespawnLocation(visitor.entry());
            if (!visitor.isBuilder()) {
                nextTick(player, () -> events.add(new Event.Respawned(player.getUniqueId())));
            }
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onWorldChange(PlayerChangedWorldEvent event) {
        Player player = event.getPlayer();
        if (!dungeon.holds(player)) {
            report(new Event.WorldChanged(player.getUniqueId(), player.getWorld().getName()));
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onLocale(PlayerLocaleChangeEvent event) {
        report(new Event.LocaleChanged(event.getPlayer().getUniqueId(), event.getLocale()));
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onHarm(EntityDamageEvent event) {
        Visitor visitor = visitors.get(event.getEntity().getUniqueId());
        if (visitor != null) {
            visitor.noteHealth();
        }
        if (event.getDamage() > 0 && warmups.end(event.getEntity().getUniqueId())) {
            report(new Event.Harmed(event.getEntity().getUniqueId()));
        }
    }

    private void report(Event event) {
        if (hasCore) {
            events.add(event);
        }
    }

    private void nextTick(Player player, Runnable task) {
        plugin.getServer().getScheduler().runTask(plugin, () -> {
            if (player.isOnline()) {
                task.run();
            }
        });
    }
}
