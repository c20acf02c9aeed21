package org.bukkit.entity;

public interface ZombieVillager extends Zombie {
}
