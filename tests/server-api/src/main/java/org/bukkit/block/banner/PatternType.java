package org.bukkit.block.banner;

import org.bukkit.Keyed;

public interface PatternType extends Keyed {
}
