package org.bukkit.entity;

public interface Ocelot extends Ageable {
}
