package org.bukkit.block.sign;

public enum Side {
    FRONT, BACK
}
