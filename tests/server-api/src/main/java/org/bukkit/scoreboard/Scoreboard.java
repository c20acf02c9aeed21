package org.bukkit.scoreboard;

public interface Scoreboard {
    Objective registerNewObjective(String name, Criteria criteria, String displayName);

    Team registerNewTeam(String name);

    void resetScores(String entry);
}
