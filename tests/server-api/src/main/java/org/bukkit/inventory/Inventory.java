package org.bukkit.inventory;

import java.util.HashMap;
import org.bukkit.Location;
import org.jspecify.annotations.Nullable;

public interface Inventory {
    int getSize();

    @Nullable ItemStack getItem(int index);

    void setItem(int index, @Nullable ItemStack item);

    HashMap<Integer, ItemStack> addItem(ItemStack... items);

    @Nullable ItemStack[] getContents();

    @Nullable ItemStack[] getStorageContents();

    int firstEmpty();

    void clear();

    @Nullable InventoryHolder getHolder();

    @Nullable Location getLocation();
}
