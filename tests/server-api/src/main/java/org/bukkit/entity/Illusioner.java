package org.bukkit.entity;

public interface Illusioner extends Monster {
}
