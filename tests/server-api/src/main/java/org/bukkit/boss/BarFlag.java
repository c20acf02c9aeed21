package org.bukkit.boss;

public enum BarFlag {
    CREATE_FOG, DARKEN_SKY, PLAY_BOSS_MUSIC
}
