package org.bukkit.event.inventory;

import org.bukkit.event.HandlerList;
import org.bukkit.inventory.InventoryView;

public class InventoryDragEvent extends InventoryInteractEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public InventoryDragEvent(InventoryView view) {
        super(view);
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
