package dev.cinderdeep.mobs;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.players.Visitors.Visitor;
import dev.cinderdeep.server.Clicks;
import dev.cinderdeep.world.DungeonWorld;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.jspecify.annotations.Nullable;

/**
 * Reports a standing player's right clicks on a room's blocks and still mobs. They all arrive cancelled, as
 * RoomProtection lets nothing in a room be used.
 */
public record ClickListener(Events events, Visitors visitors, Mobs mobs, Clicks clicks) implements Listener {
    @EventHandler(priority = EventPriority.MONITOR)
    public void onBlock(PlayerInteractEvent event) {
        Block block = Clicks.rightClicked(event);
        if (block != null && counts(event.getPlayer(), event.getHand())) {
            Effect.Pos at = DungeonWorld.blockOf(block.getLocation());
            if (clicks.isNew(event.getPlayer(), at)) {
                events.add(new Event.BlockClicked(event.getPlayer().getUniqueId(), at));
            }
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onMob(PlayerInteractEntityEvent event) {
        Player player = event.getPlayer();
        TrackedMob mob = mobs.get(event.getRightClicked().getUniqueId());
        if (mob != null && mob.isStill() && counts(player, event.getHand()) && clicks.isNew(player, mob)) {
            events.add(new Event.MobClicked(player.getUniqueId(), mob.entity.getUniqueId()));
        }
    }

    @EventHandler
    public void onQuit(PlayerQuitEvent event) {
        clicks.forget(event.getPlayer());
    }

    private boolean counts(Player player, @Nullable EquipmentSlot hand) {
        Visitor visitor = visitors.get(player.getUniqueId());
        return hand == EquipmentSlot.HAND && visitor != null && visitor.isStanding();
    }
}
