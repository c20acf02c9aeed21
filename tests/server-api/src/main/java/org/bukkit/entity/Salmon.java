package org.bukkit.entity;

public interface Salmon extends Mob {
}
