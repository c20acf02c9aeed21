package org.bukkit.entity;

public interface Phantom extends Enemy, Mob {
}
