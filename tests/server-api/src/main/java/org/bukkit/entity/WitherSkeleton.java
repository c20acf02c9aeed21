package org.bukkit.entity;

public interface WitherSkeleton extends Monster {
}
