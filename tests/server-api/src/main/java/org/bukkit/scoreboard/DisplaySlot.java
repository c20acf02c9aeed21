package org.bukkit.scoreboard;

public enum DisplaySlot {
    PLAYER_LIST, SIDEBAR, BELOW_NAME
}
