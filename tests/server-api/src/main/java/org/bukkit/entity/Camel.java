package org.bukkit.entity;

public interface Camel extends Tameable {
}
