package org.bukkit.scoreboard;

public interface Criteria {
    Criteria DUMMY = () -> "dummy";

    String getName();
}
