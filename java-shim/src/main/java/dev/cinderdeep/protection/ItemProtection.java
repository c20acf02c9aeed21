package dev.cinderdeep.protection;

import dev.cinderdeep.bridge.Event.Refusal;
import dev.cinderdeep.items.Inventories;
import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.items.MarkerTool;
import dev.cinderdeep.items.OverflowItems;
import dev.cinderdeep.players.Builders;
import dev.cinderdeep.rooms.ItemRecovery;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.ui.Menu;
import dev.cinderdeep.world.DungeonWorld;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Player;
import org.bukkit.entity.Trident;
import org.bukkit.event.Event.Result;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;

/** Keeps players' items from vanishing with a room. */
public record ItemProtection(Plugin plugin, DungeonWorld dungeon, Builders builders, OverflowItems overflow,
        Refusals refusals, BannedItems banned) implements Listener {
    /** The server puts a cancelled drop back into the inventory, and destroys what doesn't fit. */
    @EventHandler(priority = EventPriority.HIGHEST)
    public void onDrop(PlayerDropItemEvent event) {
        Player player = event.getPlayer();
        if (!dungeon.holds(player)) {
            return;
        }
        ItemStack dropped = event.getItemDrop().getItemStack();
        boolean isOwn = !MarkerTool.is(dropped) && !LentItems.is(dropped);
        int excess = !isOwn ? 0 : dropped.getAmount() - Inventories.roomFor(dropped, player);
        if (excess > 0) {
            ItemStack kept = dropped.clone();
            kept.setAmount(excess);
            overflow.keep(player, kept);
        }
        refusals.refuse(event, player, excess > 0 ? Refusal.KEPT : Refusal.DROP);
    }

    /** The teleport home drops what doesn't fit, and once we are disabled {@link #onDrop} no longer hears of it. */
    @EventHandler
    public void onDisable(PluginDisableEvent event) {
        if (event.getPlugin() == plugin) {
            plugin.getServer().getOnlinePlayers().stream().filter(dungeon::holds)
                    .forEach(player -> Steps.attempt(plugin, () -> Inventories.putAway(player)));
        }
    }

    /** Some builds of Spigot repeat a cancelled drop of a whole stack for ever, so it is refused at the click. */
    @EventHandler(ignoreCancelled = true)
    public void onDropClick(InventoryClickEvent event) {
        if (event.getClick() == ClickType.CONTROL_DROP && event.getWhoClicked() instanceof Player player
                && dungeon.holds(player) && Menu.of(event.getView()) == null) {
            refusals.refuse(event, player, Refusal.DROP);
        }
    }

    /** A builder may run any command, and some open an ender chest or a bin. */
    @EventHandler(ignoreCancelled = true)
    public void onOpen(InventoryOpenEvent event) {
        if (event.getPlayer() instanceof Player player && builders.include(player)
                && Menu.of(event.getView()) == null) {
            event.setCancelled(true);
        }
    }

    /** A throw is refused at the click, as Spigot uses some items up even when their launch is cancelled. */
    @EventHandler(priority = EventPriority.HIGH)
    public void onUse(PlayerInteractEvent event) {
        ItemStack item = event.getItem();
        boolean rightClick = event.getAction().name().startsWith("RIGHT");
        if (rightClick && item != null && dungeon.holds(event.getPlayer()) && !banned.mayThrow(item.getType())) {
            event.setUseItemInHand(Result.DENY);
            refusals.explain(event.getPlayer(), Refusal.THROW);
        }
    }

    /** A trident stays in the hand when its launch is cancelled, and riptide still works. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    public void onLaunch(ProjectileLaunchEvent event) {
        if (event.getEntity() instanceof Trident trident && dungeon.holds(trident)
                && trident.getShooter() instanceof Player player) {
            refusals.refuse(event, player, Refusal.THROW);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onShot(ProjectileLaunchEvent event) {
        if (event.getEntity() instanceof AbstractArrow arrow && dungeon.holds(arrow)
                && arrow.getShooter() instanceof Player player) {
            ItemRecovery.label(arrow, player);
        }
    }
}
