package org.bukkit.inventory.meta.trim;

import org.bukkit.Keyed;

public interface TrimMaterial extends Keyed {
}
