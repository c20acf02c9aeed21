package org.bukkit.entity;

public interface Piglin extends PiglinAbstract {
}
