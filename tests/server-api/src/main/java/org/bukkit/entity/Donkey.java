package org.bukkit.entity;

public interface Donkey extends Tameable {
}
