package org.bukkit.entity;

public interface Creeper extends Monster {
}
