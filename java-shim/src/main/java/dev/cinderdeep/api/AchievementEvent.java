package dev.cinderdeep.api;

import java.util.UUID;
import org.bukkit.event.HandlerList;

/** A player has earned an achievement. The achievement is already on record. */
public final class AchievementEvent extends ProgressEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final String dungeon;
    private final String achievement;

    public AchievementEvent(UUID playerId, String dungeon, String achievement) {
        super(playerId);
        this.dungeon = dungeon;
        this.achievement = achievement;
    }

    public String getDungeon() {
        return dungeon;
    }

    /** Its id in the dungeon's achievements.yml. */
    public String getAchievement() {
        return achievement;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
