package org.bukkit.entity;

public interface Creaking extends Monster {
}
