package org.bukkit.entity;

public interface Sheep extends Ageable {
}
