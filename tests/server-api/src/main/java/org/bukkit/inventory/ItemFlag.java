package org.bukkit.inventory;

public enum ItemFlag {
    HIDE_ENCHANTS, HIDE_ATTRIBUTES
}
