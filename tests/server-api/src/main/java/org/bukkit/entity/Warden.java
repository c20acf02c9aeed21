package org.bukkit.entity;

public interface Warden extends Monster {
}
