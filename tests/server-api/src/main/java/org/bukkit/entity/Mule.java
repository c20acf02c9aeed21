package org.bukkit.entity;

public interface Mule extends Tameable {
}
