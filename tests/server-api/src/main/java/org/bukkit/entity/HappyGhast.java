package org.bukkit.entity;

public interface HappyGhast extends Ageable {
}
