package org.bukkit;

public enum WorldType {
    AMPLIFIED, FLAT, LARGE_BIOMES, NORMAL
}
