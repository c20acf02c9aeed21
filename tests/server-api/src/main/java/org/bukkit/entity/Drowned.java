package org.bukkit.entity;

public interface Drowned extends Zombie {
}
