package dev.cinderdeep.api;

import java.util.UUID;
import org.bukkit.event.HandlerList;

/** A player's win has opened the next ascension of a mode. */
public final class AscensionOpenEvent extends ProgressEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final String dungeon;
    private final String mode;
    private final int ascension;

    public AscensionOpenEvent(UUID playerId, String dungeon, String mode, int ascension) {
        super(playerId);
        this.dungeon = dungeon;
        this.mode = mode;
        this.ascension = ascension;
    }

    public String getDungeon() {
        return dungeon;
    }

    public String getMode() {
        return mode;
    }

    /** The one that is now open, from 1. */
    public int getAscension() {
        return ascension;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
