package org.bukkit.entity;

public interface Shulker extends Enemy, Mob {
}
