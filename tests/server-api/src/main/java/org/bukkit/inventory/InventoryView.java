package org.bukkit.inventory;

import org.bukkit.entity.HumanEntity;
import org.jspecify.annotations.Nullable;

public interface InventoryView {
    Inventory getTopInventory();

    HumanEntity getPlayer();

    @Nullable ItemStack getItem(int rawSlot);
}
