package org.bukkit.entity;

public interface MushroomCow extends Ageable {
}
