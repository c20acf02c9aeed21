package org.bukkit.inventory.meta;

import org.bukkit.Color;
import org.jspecify.annotations.Nullable;

public interface LeatherArmorMeta extends ItemMeta {
    void setColor(@Nullable Color color);
}
