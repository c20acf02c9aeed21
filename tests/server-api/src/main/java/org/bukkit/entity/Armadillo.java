package org.bukkit.entity;

public interface Armadillo extends Ageable {
}
