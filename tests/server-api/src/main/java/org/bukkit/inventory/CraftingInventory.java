package org.bukkit.inventory;

import org.jspecify.annotations.Nullable;

public interface CraftingInventory extends Inventory {
    void setResult(@Nullable ItemStack result);
}
