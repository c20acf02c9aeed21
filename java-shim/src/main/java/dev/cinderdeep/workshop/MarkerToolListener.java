package dev.cinderdeep.workshop;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Event.Stroke;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.items.MarkerTool;
import dev.cinderdeep.players.Builders;
import dev.cinderdeep.world.DungeonWorld;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;

/** Clicks with the marker tool go to the core, and do nothing to the world. */
public record MarkerToolListener(Events events, Builders builders) implements Listener {
    /** First, so that no other plugin takes the tool for a wand. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void onClick(PlayerInteractEvent event) {
        Player player = event.getPlayer();
        if (event.getAction() == Action.PHYSICAL || !MarkerTool.is(player.getInventory().getItemInMainHand())) {
            return;
        }
        // The client tries the other hand next, which must not place a block.
        event.setCancelled(true);
        if (!builders.include(player)) {
            MarkerTool.take(player);
        } else if (event.getHand() == EquipmentSlot.HAND && event.getAction() != Action.LEFT_CLICK_AIR) {
            report(event);
        }
    }

    /** In case another plugin lifts the cancellation of the click. */
    @EventHandler(ignoreCancelled = true)
    public void onBreak(BlockBreakEvent event) {
        if (MarkerTool.is(event.getPlayer().getInventory().getItemInMainHand())) {
            event.setCancelled(true);
        }
    }

    private void report(PlayerInteractEvent event) {
        Player player = event.getPlayer();
        Block block = event.getClickedBlock();
        Stroke stroke = event.getAction() == Action.LEFT_CLICK_BLOCK ? Stroke.UNMARK
                : block == null || player.isSneaking() ? Stroke.SWITCH : Stroke.MARK;
        events.add(new Event.ToolUsed(player.getUniqueId(), stroke,
                block == null ? null : DungeonWorld.blockOf(block.getLocation()),
                block == null ? null : DungeonWorld.blockOf(block.getRelative(event.getBlockFace()).getLocation())));
    }
}
