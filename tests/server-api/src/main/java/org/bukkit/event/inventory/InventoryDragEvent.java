package org.bukkit.event.inventory;

import java.util.Set;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;

public class InventoryDragEvent extends InventoryInteractEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final ItemStack oldCursor;
    private final Set<Integer> rawSlots;

    public InventoryDragEvent(InventoryView view, ItemStack oldCursor, Set<Integer> rawSlots) {
        super(view);
        this.oldCursor = oldCursor;
        this.rawSlots = Set.copyOf(rawSlots);
    }

    public ItemStack getOldCursor() {
        return oldCursor.clone();
    }

    public Set<Integer> getRawSlots() {
        return rawSlots;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
