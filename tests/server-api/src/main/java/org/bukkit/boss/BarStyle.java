package org.bukkit.boss;

public enum BarStyle {
    SOLID, SEGMENTED_6, SEGMENTED_10, SEGMENTED_12, SEGMENTED_20
}
