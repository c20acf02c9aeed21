package org.bukkit.entity;

public interface Tadpole extends Mob {
}
