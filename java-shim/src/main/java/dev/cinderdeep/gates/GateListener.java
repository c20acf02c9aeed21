package dev.cinderdeep.gates;

import dev.cinderdeep.server.Clicks;
import org.bukkit.block.Block;
import org.bukkit.event.Event.Result;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.inventory.EquipmentSlot;

/** A right click on a gate's block enters the gate, and does nothing else. */
public record GateListener(Gates gates) implements Listener {
    /**
     * A lobby's protection cancels most clicks, and so does a login plugin. So a cancelled one counts, but only from a
     * player who has walked. Sneaking lets an admin edit the sign.
     */
    @EventHandler
    public void onClick(PlayerInteractEvent event) {
        Block block = Clicks.rightClicked(event);
        boolean counts = event.getHand() == EquipmentSlot.HAND
                && (event.useInteractedBlock() != Result.DENY || gates.hasWalked(event.getPlayer()));
        if (block != null && !event.getPlayer().isSneaking() && gates.click(event.getPlayer(), block, counts)) {
            event.setCancelled(true);
        }
    }

    @EventHandler
    public void onQuit(PlayerQuitEvent event) {
        gates.quit(event.getPlayer().getUniqueId());
    }
}
