package org.bukkit.entity;

public interface Breeze extends Monster {
}
