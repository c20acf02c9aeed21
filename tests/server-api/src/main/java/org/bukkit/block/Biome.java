package org.bukkit.block;

import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;

public interface Biome extends Keyed {
    Biome THE_VOID = () -> NamespacedKey.minecraft("the_void");
}
