package org.bukkit.entity;

public interface Goat extends Ageable {
}
