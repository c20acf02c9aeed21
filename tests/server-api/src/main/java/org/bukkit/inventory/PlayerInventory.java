package org.bukkit.inventory;

import org.jspecify.annotations.Nullable;

public interface PlayerInventory extends Inventory {
    ItemStack getItemInMainHand();

    ItemStack getItemInOffHand();

    void setItemInOffHand(@Nullable ItemStack item);
}
