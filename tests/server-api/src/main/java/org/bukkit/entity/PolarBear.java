package org.bukkit.entity;

public interface PolarBear extends Ageable {
}
