package org.bukkit.entity;

public interface Cod extends Mob {
}
