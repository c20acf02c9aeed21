package org.bukkit.entity;

public interface Zoglin extends Ageable, Monster {
}
