package org.bukkit.inventory.meta;

import org.bukkit.inventory.meta.trim.ArmorTrim;
import org.jspecify.annotations.Nullable;

public interface ArmorMeta extends ItemMeta {
    void setTrim(@Nullable ArmorTrim trim);
}
