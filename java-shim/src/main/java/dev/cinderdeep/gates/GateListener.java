package dev.cinderdeep.gates;

import dev.cinderdeep.server.Clicks;
import org.bukkit.block.Block;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.inventory.EquipmentSlot;

/** A right click on a gate's block enters the gate, and does nothing else. */
public record GateListener(Gates gates) implements Listener {
    /** Also when it is cancelled, as a lobby's protection cancels most clicks. Sneaking lets an admin edit the sign. */
    @EventHandler
    public void onClick(PlayerInteractEvent event) {
        Block block = Clicks.rightClicked(event);
        if (block != null && !event.getPlayer().isSneaking()
                && gates.click(event.getPlayer(), block, event.getHand() == EquipmentSlot.HAND)) {
            event.setCancelled(true);
        }
    }

    @EventHandler
    public void onQuit(PlayerQuitEvent event) {
        gates.forget(event.getPlayer().getUniqueId());
    }
}
