package org.bukkit.entity;

public interface Skeleton extends Monster {
}
