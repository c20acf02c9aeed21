package org.bukkit.block.structure;

public enum UsageMode {
    SAVE, LOAD, CORNER, DATA
}
