package org.bukkit.inventory;

public enum ItemFlag {
    HIDE_ENCHANTS, HIDE_ATTRIBUTES, HIDE_UNBREAKABLE, HIDE_DYE, HIDE_ARMOR_TRIM
}
