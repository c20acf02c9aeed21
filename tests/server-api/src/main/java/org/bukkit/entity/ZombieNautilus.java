package org.bukkit.entity;

public interface ZombieNautilus extends Ageable {
}
