package org.bukkit.entity;

public interface Hanging extends Entity {
}
