package org.bukkit;

public enum Particle {
    EXPLOSION, FLAME
}
