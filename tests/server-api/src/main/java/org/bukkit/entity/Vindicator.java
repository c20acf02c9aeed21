package org.bukkit.entity;

public interface Vindicator extends Monster {
}
