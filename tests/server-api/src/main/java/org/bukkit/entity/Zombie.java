package org.bukkit.entity;

public interface Zombie extends Ageable, Monster {
}
