package org.bukkit.entity;

public interface Sniffer extends Ageable {
}
