package org.bukkit.entity;

public interface Stray extends Monster {
}
