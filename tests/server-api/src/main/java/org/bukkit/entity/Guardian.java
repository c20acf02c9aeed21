package org.bukkit.entity;

public interface Guardian extends Monster {
}
