package dev.cinderdeep.listen;

import dev.cinderdeep.apply.Probe;
import dev.cinderdeep.apply.Stage;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.server.PluginDisableEvent;

/** The moments around which another plugin may swap an inventory. It runs without the core too, to collect probes. */
public record SwapWatch(Stage stage) implements Listener {
    @EventHandler(priority = EventPriority.MONITOR)
    public void onJoin(PlayerJoinEvent event) {
        stage.swaps().greet(event.getPlayer());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onWorldChange(PlayerChangedWorldEvent event) {
        stage.swaps().expectSwap(event.getPlayer());
    }

    /** First, so that no plugin stores the probe, and the core hears of their parcels before their quit. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void onQuit(PlayerQuitEvent event) {
        stage.swaps().cutShort(event.getPlayer());
    }

    @EventHandler
    public void onDisable(PluginDisableEvent event) {
        if (event.getPlugin() == stage.plugin()) {
            stage.plugin().getServer().getOnlinePlayers().forEach(stage.swaps()::cutShort);
        }
    }

    /** A probe on the cursor would pass for a swap. */
    @EventHandler
    public void onClick(InventoryClickEvent event) {
        if (Probe.is(event.getCurrentItem())) {
            event.setCancelled(true);
        }
    }
}
