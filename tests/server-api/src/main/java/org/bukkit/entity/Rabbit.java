package org.bukkit.entity;

public interface Rabbit extends Ageable {
}
