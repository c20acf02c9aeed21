package org.bukkit.entity;

public interface Bee extends Ageable {
}
