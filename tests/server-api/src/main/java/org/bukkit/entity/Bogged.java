package org.bukkit.entity;

public interface Bogged extends Monster {
}
