package org.bukkit.damage;

import org.bukkit.Keyed;

public interface DamageType extends Keyed {
}
