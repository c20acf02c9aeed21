package dev.cinderdeep.ui;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import java.util.EnumSet;
import java.util.Set;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryDragEvent;

/** While a menu of ours is open nothing moves, in either inventory: a shift-click or number key reaches across. */
public record MenuListener(Events events, Senders senders) implements Listener {
    /** A double click comes after two plain ones, and must not buy a third time. */
    private static final Set<ClickType> PICKS =
            EnumSet.of(ClickType.LEFT, ClickType.RIGHT, ClickType.SHIFT_LEFT, ClickType.SHIFT_RIGHT);

    /** First too, so that a sorting plugin doesn't take the menu for a chest. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void refuseFirst(InventoryClickEvent event) {
        if (Menu.of(event.getView()) != null) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    public void onClick(InventoryClickEvent event) {
        Menu menu = Menu.of(event.getView());
        if (menu == null || !(event.getWhoClicked() instanceof Player player)) {
            return;
        }
        event.setCancelled(true);
        int slot = event.getRawSlot();
        if (slot >= 0 && slot < menu.getInventory().getSize() && PICKS.contains(event.getClick())) {
            events.add(
                    new Event.MenuClicked(senders.describe(player), menu.id(), slot, player.getHealth()));
        }
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    public void onDrag(InventoryDragEvent event) {
        if (Menu.of(event.getView()) != null) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onClose(InventoryCloseEvent event) {
        Menu menu = Menu.of(event.getView());
        if (menu != null) {
            events.add(new Event.MenuClosed(event.getPlayer().getUniqueId(), menu.id()));
        }
    }
}
