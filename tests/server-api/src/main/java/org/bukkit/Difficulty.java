package org.bukkit;

public enum Difficulty {
    PEACEFUL, EASY, NORMAL, HARD
}
