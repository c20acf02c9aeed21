package org.bukkit.event.inventory;

import org.bukkit.event.HandlerList;
import org.bukkit.inventory.InventoryView;

public class InventoryClickEvent extends InventoryInteractEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final int rawSlot;
    private final ClickType click;

    public InventoryClickEvent(InventoryView view, int rawSlot, ClickType click) {
        super(view);
        this.rawSlot = rawSlot;
        this.click = click;
    }

    public int getRawSlot() {
        return rawSlot;
    }

    public ClickType getClick() {
        return click;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
