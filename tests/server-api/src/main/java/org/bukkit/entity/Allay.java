package org.bukkit.entity;

public interface Allay extends Mob {
}
