package org.bukkit.entity;

public interface Pillager extends Monster {
}
