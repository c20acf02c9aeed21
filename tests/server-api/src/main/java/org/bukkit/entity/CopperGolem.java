package org.bukkit.entity;

public interface CopperGolem extends Mob {
}
