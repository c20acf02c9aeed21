package dev.cinderdeep.api;

import org.bukkit.event.HandlerList;

/** A floor's last room is cleared. Called once for the party. */
public final class FloorClearEvent extends RunEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public FloorClearEvent(Run run) {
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
