package org.bukkit.entity;

public interface Nautilus extends Ageable {
}
