package org.bukkit.entity;

public interface CamelHusk extends Camel {
}
