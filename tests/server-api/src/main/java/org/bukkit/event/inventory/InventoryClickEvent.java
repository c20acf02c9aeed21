package org.bukkit.event.inventory;

import org.bukkit.event.HandlerList;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public class InventoryClickEvent extends InventoryInteractEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final int rawSlot;
    private final ClickType click;
    private final int hotbarButton;

    public InventoryClickEvent(InventoryView view, int rawSlot, ClickType click, int hotbarButton) {
        super(view);
        this.rawSlot = rawSlot;
        this.click = click;
        this.hotbarButton = hotbarButton;
    }

    /** -1 for any click but a number key. */
    public int getHotbarButton() {
        return hotbarButton;
    }

    public int getRawSlot() {
        return rawSlot;
    }

    public @Nullable ItemStack getCurrentItem() {
        return getView().getItem(rawSlot);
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
