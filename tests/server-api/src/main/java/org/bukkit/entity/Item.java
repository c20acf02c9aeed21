package org.bukkit.entity;

import java.util.UUID;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public interface Item extends Entity {
    ItemStack getItemStack();

    int getPickupDelay();

    void setPickupDelay(int delay);

    @Nullable UUID getOwner();

    void setOwner(@Nullable UUID owner);
}
