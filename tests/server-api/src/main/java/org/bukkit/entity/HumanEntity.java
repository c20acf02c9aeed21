package org.bukkit.entity;

import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.jspecify.annotations.Nullable;

public interface HumanEntity extends LivingEntity, InventoryHolder {
    @Override
    PlayerInventory getInventory();

    InventoryView getOpenInventory();

    @Nullable InventoryView openInventory(Inventory inventory);

    void closeInventory();

    ItemStack getItemOnCursor();

    void wakeup(boolean setSpawnLocation);

    int getFoodLevel();

    void setFoodLevel(int level);

    float getSaturation();

    void setSaturation(float saturation);

    float getExhaustion();

    void setExhaustion(float exhaustion);

    void setItemOnCursor(@Nullable ItemStack item);

    float getAttackCooldown();
}
