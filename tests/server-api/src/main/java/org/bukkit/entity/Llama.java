package org.bukkit.entity;

public interface Llama extends Tameable {
}
