package org.bukkit.entity;

public interface Strider extends Ageable {
}
