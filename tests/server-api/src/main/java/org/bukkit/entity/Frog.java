package org.bukkit.entity;

public interface Frog extends Ageable {
}
