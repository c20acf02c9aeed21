package org.bukkit.entity;

public interface Vex extends Monster {
}
