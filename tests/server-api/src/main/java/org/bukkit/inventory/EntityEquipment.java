package org.bukkit.inventory;

import org.jspecify.annotations.Nullable;

public interface EntityEquipment {
    ItemStack getItem(EquipmentSlot slot);

    void setItem(EquipmentSlot slot, @Nullable ItemStack item);
}
