package org.bukkit;

public enum FluidCollisionMode {
    NEVER, SOURCE_ONLY, ALWAYS
}
