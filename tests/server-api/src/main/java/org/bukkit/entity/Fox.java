package org.bukkit.entity;

public interface Fox extends Ageable {
}
