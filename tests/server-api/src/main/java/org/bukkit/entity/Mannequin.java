package org.bukkit.entity;

public interface Mannequin extends LivingEntity {
}
