package org.bukkit.entity;

public interface Evoker extends Monster {
}
