package org.bukkit.entity;

public interface Horse extends Tameable {
}
