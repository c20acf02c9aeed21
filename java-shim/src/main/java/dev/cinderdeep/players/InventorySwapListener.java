package dev.cinderdeep.players;

import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.plugin.Plugin;

/** The moments around which another plugin may swap an inventory. It runs without the core too, to collect probes. */
public record InventorySwapListener(Plugin plugin, InventorySwaps swaps) implements Listener {
    @EventHandler(priority = EventPriority.MONITOR)
    public void onJoin(PlayerJoinEvent event) {
        swaps.greet(event.getPlayer());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onWorldChange(PlayerChangedWorldEvent event) {
        swaps.expectSwap(event.getPlayer());
    }

    /** First, so that no plugin stores the probe, and the core hears of their parcels before their quit. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void onQuit(PlayerQuitEvent event) {
        swaps.cutShort(event.getPlayer());
    }

    @EventHandler
    public void onDisable(PluginDisableEvent event) {
        if (event.getPlugin() == plugin) {
            plugin.getServer().getOnlinePlayers().forEach(swaps::cutShort);
        }
    }

    /** A probe on the cursor would pass for a swap. */
    @EventHandler
    public void onClick(InventoryClickEvent event) {
        if (InventoryProbe.is(event.getCurrentItem())) {
            event.setCancelled(true);
        }
    }
}
