package org.bukkit.entity;

public interface Turtle extends Ageable {
}
