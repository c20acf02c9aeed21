package org.bukkit.scoreboard;

public interface Score {
    void setScore(int score);
}
