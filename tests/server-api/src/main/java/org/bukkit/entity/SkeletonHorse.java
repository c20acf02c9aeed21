package org.bukkit.entity;

public interface SkeletonHorse extends Tameable {
}
