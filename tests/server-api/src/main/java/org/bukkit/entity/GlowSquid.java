package org.bukkit.entity;

public interface GlowSquid extends Squid {
}
