package dev.cinderdeep.api;

import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A season is over, and its rankings are archived. Called on each running server of a network. */
public final class SeasonEndEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();

    private final int season;

    public SeasonEndEvent(int season) {
        this.season = season;
    }

    /** The number of the season that has ended. */
    public int getSeason() {
        return season;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
