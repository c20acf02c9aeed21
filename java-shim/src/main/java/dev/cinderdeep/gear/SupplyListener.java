package dev.cinderdeep.gear;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.players.Loadout;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.players.Visitors.Visitor;
import dev.cinderdeep.server.Clicks;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.ThrownPotion;
import org.bukkit.event.Event.Result;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityResurrectEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerItemConsumeEvent;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Counts a synced player's totems, golden apples and potions, and refuses them once their allowance is used up. */
public record SupplyListener(Events events, Visitors visitors, Supplies supplies) implements Listener {
    /** At the click, as Spigot uses a thrown potion up even when its launch is cancelled. */
    @EventHandler(priority = EventPriority.HIGHEST)
    public void refuseUse(PlayerInteractEvent event) {
        ItemStack item = event.getItem();
        if (Clicks.isRight(event) && item != null && event.useItemInHand() != Result.DENY
                && refuses(event.getPlayer(), supplies.of(item))) {
            event.setUseItemInHand(Result.DENY);
        }
    }

    /** The last one may have been used up since the click. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void refuseMeal(PlayerItemConsumeEvent event) {
        event.setCancelled(refuses(event.getPlayer(), supplies.of(event.getItem())));
    }

    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void refuseTotem(EntityResurrectEvent event) {
        event.setCancelled(refuses(event.getEntity(), Effect.Supply.TOTEM));
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void countMeal(PlayerItemConsumeEvent event) {
        count(event.getPlayer(), supplies.of(event.getItem()));
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void countThrow(ProjectileLaunchEvent event) {
        if (event.getEntity() instanceof ThrownPotion potion && potion.getShooter() instanceof Player player) {
            count(player, supplies.of(potion.getItem()));
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void countTotem(EntityResurrectEvent event) {
        count(event.getEntity(), Effect.Supply.TOTEM);
    }

    /** Also has the core tell the player. */
    private boolean refuses(Entity user, Effect.@Nullable Supply supply) {
        Loadout loadout = syncedLoadout(user);
        if (supply == null || loadout == null || loadout.hasLeft(supply)) {
            return false;
        }
        events.add(new Event.Refused(user.getUniqueId(), Event.Refusal.SUPPLY));
        return true;
    }

    private void count(Entity user, Effect.@Nullable Supply supply) {
        Loadout loadout = syncedLoadout(user);
        if (supply != null && loadout != null) {
            loadout.spend(supply);
            events.add(new Event.Consumed(user.getUniqueId(), supply));
        }
    }

    private @Nullable Loadout syncedLoadout(Entity user) {
        Visitor visitor = visitors.get(user.getUniqueId());
        return visitor != null && visitor.loadout().isSynced() ? visitor.loadout() : null;
    }
}
