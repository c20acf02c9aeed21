package org.bukkit.entity;

public interface PufferFish extends Mob {
}
