package org.bukkit.entity;

public interface Parrot extends Tameable {
}
