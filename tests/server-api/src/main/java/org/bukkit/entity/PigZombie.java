package org.bukkit.entity;

public interface PigZombie extends Zombie {
}
