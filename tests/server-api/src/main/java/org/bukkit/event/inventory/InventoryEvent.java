package org.bukkit.event.inventory;

import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.InventoryView;

public class InventoryEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();

    private final InventoryView view;

    public InventoryEvent(InventoryView view) {
        this.view = view;
    }

    public InventoryView getView() {
        return view;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
