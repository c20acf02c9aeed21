package org.bukkit.entity;

import org.bukkit.inventory.ItemStack;

public interface AbstractArrow extends Projectile {
    enum PickupStatus {
        DISALLOWED, ALLOWED, CREATIVE_ONLY
    }

    PickupStatus getPickupStatus();

    void setPickupStatus(PickupStatus status);

    @Deprecated(forRemoval = true)
    ItemStack getItem();

    /** Paper only. */
    ItemStack getItemStack();
}
