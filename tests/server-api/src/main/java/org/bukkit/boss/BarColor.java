package org.bukkit.boss;

public enum BarColor {
    PINK, BLUE, RED, GREEN, YELLOW, PURPLE, WHITE
}
