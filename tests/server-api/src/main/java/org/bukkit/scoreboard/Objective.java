package org.bukkit.scoreboard;

import org.jspecify.annotations.Nullable;

public interface Objective {
    void setDisplayName(String displayName);

    void setDisplaySlot(@Nullable DisplaySlot slot);

    Score getScore(String entry);
}
