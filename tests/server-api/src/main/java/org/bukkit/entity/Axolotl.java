package org.bukkit.entity;

public interface Axolotl extends Ageable {
}
