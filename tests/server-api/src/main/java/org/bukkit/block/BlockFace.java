package org.bukkit.block;

public enum BlockFace {
    NORTH, EAST, SOUTH, WEST, UP, DOWN, SELF
}
