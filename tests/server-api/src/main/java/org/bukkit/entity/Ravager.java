package org.bukkit.entity;

public interface Ravager extends Monster {
}
