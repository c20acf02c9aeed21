package org.bukkit.potion;

import org.bukkit.Keyed;

public abstract class PotionEffectType implements Keyed {
}
