package org.bukkit.entity;

public interface Panda extends Ageable {
}
