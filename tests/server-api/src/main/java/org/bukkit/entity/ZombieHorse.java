package org.bukkit.entity;

public interface ZombieHorse extends Tameable {
}
