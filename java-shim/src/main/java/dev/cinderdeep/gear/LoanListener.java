package dev.cinderdeep.gear;

import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.rooms.ItemRecovery;
import java.util.Arrays;
import java.util.Set;
import org.bukkit.Material;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.ItemSpawnEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerItemConsumeEvent;
import org.bukkit.event.player.PlayerItemDamageEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.inventory.CraftingInventory;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a lent item with its borrower, and as it is. It runs without the core too: one that turns up outside a run is
 * taken as soon as it is touched.
 */
public record LoanListener(Plugin plugin, Visitors visitors, Loans loans) implements Listener {
    /** The crafting grid of a player's own window, with its result. */
    private static final int OWN_GRID_SIZE = 5;
    /** Their use makes a new item, which would bear no mark. */
    private static final Set<Material> FILLED_BY_USE = Set.of(Material.GLASS_BOTTLE, Material.MAP);

    @EventHandler(priority = EventPriority.LOWEST)
    public void onClick(InventoryClickEvent event) {
        if (!(event.getWhoClicked() instanceof Player player)) {
            return;
        }
        ItemStack cursor = player.getItemOnCursor();
        ItemStack clicked = event.getCurrentItem();
        if (!LentItems.is(cursor) && !LentItems.is(clicked) && !LentItems.is(swappedIn(event, player))) {
            return;
        }
        // A bundle swallows the item that it is clicked with, and the other way round.
        boolean bundles = isBundle(cursor) && clicked != null && !clicked.getType().isAir()
                || isBundle(clicked) && !cursor.getType().isAir();
        if (confiscateIfOutside(player) || bundles || isOutOfBounds(event.getView(), event.getRawSlot())) {
            event.setCancelled(true);
        }
    }

    private static @Nullable ItemStack swappedIn(InventoryClickEvent event, Player player) {
        if (event.getClick() == ClickType.SWAP_OFFHAND) {
            return player.getInventory().getItemInOffHand();
        }
        return event.getHotbarButton() < 0 ? null : player.getInventory().getItem(event.getHotbarButton());
    }

    private static boolean isBundle(@Nullable ItemStack item) {
        return item != null && item.getType().getKey().getKey().endsWith("bundle");
    }

    /** While another window is open, any click may reach across to it. */
    private static boolean isOutOfBounds(InventoryView view, int rawSlot) {
        Inventory top = view.getTopInventory();
        return !(top instanceof CraftingInventory && top.getSize() == OWN_GRID_SIZE)
                || rawSlot >= 0 && rawSlot < OWN_GRID_SIZE;
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onDrag(InventoryDragEvent event) {
        if (LentItems.is(event.getOldCursor())
                && event.getRawSlots().stream().anyMatch(slot -> isOutOfBounds(event.getView(), slot))) {
            event.setCancelled(true);
        }
    }

    /** The recipe book fills the grid with no click. */
    @EventHandler(priority = EventPriority.HIGHEST)
    public void onCraft(PrepareItemCraftEvent event) {
        if (Arrays.stream(event.getInventory().getContents()).anyMatch(LentItems::is)) {
            event.getInventory().setResult(null);
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onUse(PlayerInteractEvent event) {
        ItemStack item = event.getItem();
        if (item != null && LentItems.is(item)
                && (confiscateIfOutside(event.getPlayer()) || FILLED_BY_USE.contains(item.getType()))) {
            event.setCancelled(true);
        }
    }

    /** It would leave a bottle or a bowl, and what it did for the player would go home with them. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void onConsume(PlayerItemConsumeEvent event) {
        if (LentItems.is(event.getItem())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(ignoreCancelled = true)
    public void onWear(PlayerItemDamageEvent event) {
        if (LentItems.is(event.getItem())) {
            event.setCancelled(true);
            confiscateIfOutside(event.getPlayer());
        }
    }

    /** A refused drop that doesn't fit back in is gone. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onDrop(PlayerDropItemEvent event) {
        if (LentItems.is(event.getItemDrop().getItemStack())) {
            loans.settleNextTick(event.getPlayer());
        }
    }

    /** However it came to fall: by a death outside, another plugin, or a drop that one let through. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void onItemSpawn(ItemSpawnEvent event) {
        if (event.getEntity() instanceof Item item && LentItems.is(item.getItemStack())) {
            event.setCancelled(true);
        }
    }

    /** Even a cancelled shot has cost its arrow. The player's last own arrow is followed by lent ones. */
    @EventHandler(priority = EventPriority.HIGHEST)
    public void onLaunch(ProjectileLaunchEvent event) {
        if (event.getEntity().getShooter() instanceof Player player) {
            loans.settleNextTick(player);
            if (event.getEntity() instanceof AbstractArrow arrow && LentItems.is(ItemRecovery.itemOf(arrow))) {
                // As with Infinity. The game lifts DISALLOWED when a deflection gives the arrow a player for an owner.
                arrow.setPickupStatus(AbstractArrow.PickupStatus.CREATIVE_ONLY);
            }
        }
    }

    /** First, as a plugin that shares inventories between servers saves them in this event. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void onQuit(PlayerQuitEvent event) {
        LentItems.takeAll(event.getPlayer());
    }

    /** A shutdown has no quit event. HuskSync saves everyone as it is disabled, which is before we are. */
    @EventHandler
    public void onDisable(PluginDisableEvent event) {
        if (event.getPlugin().getName().equals("HuskSync")) {
            plugin.getServer().getOnlinePlayers().forEach(LentItems::takeAll);
        }
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        loans.watchAfterJoin(event.getPlayer());
    }

    /** Returns whether the player is in no run. */
    private boolean confiscateIfOutside(Player player) {
        boolean isOutside = visitors.get(player.getUniqueId()) == null;
        if (isOutside) {
            // Not inside the event, whose item the server still has in hand.
            plugin.getServer().getScheduler().runTask(plugin, () -> LentItems.takeAll(player));
        }
        return isOutside;
    }
}
