package org.bukkit.inventory.meta;

import java.util.List;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public interface CrossbowMeta extends ItemMeta {
    List<ItemStack> getChargedProjectiles();

    void setChargedProjectiles(@Nullable List<ItemStack> projectiles);
}
