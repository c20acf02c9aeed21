package org.bukkit.entity;

import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public interface ItemDisplay extends Display {
    enum ItemDisplayTransform {
        NONE, GROUND
    }

    void setItemStack(@Nullable ItemStack item);

    void setItemDisplayTransform(ItemDisplayTransform transform);
}
