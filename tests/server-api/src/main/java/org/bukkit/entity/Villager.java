package org.bukkit.entity;

public interface Villager extends Ageable {
}
