package org.bukkit.event.inventory;

import org.bukkit.event.HandlerList;
import org.bukkit.inventory.CraftingInventory;
import org.bukkit.inventory.InventoryView;

public class PrepareItemCraftEvent extends InventoryEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final CraftingInventory grid;

    public PrepareItemCraftEvent(InventoryView view, CraftingInventory grid) {
        super(view);
        this.grid = grid;
    }

    public CraftingInventory getInventory() {
        return grid;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
