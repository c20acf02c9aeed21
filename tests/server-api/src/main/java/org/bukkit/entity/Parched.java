package org.bukkit.entity;

public interface Parched extends Monster {
}
