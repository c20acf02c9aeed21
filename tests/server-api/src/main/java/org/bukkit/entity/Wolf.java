package org.bukkit.entity;

public interface Wolf extends Tameable {
}
