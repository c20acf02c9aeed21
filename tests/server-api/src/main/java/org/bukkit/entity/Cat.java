package org.bukkit.entity;

public interface Cat extends Tameable {
}
