package org.bukkit.entity;

public interface Enderman extends Monster {
}
