package dev.cinderdeep.api;

import org.bukkit.event.HandlerList;

/** A room is cleared. Called once for the party. */
public final class RoomClearEvent extends RunEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public RoomClearEvent(Run run) {
        super(run);
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
