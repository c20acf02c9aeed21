package org.bukkit.entity;

public interface Husk extends Zombie {
}
