package org.bukkit.entity;

public interface TropicalFish extends Mob {
}
