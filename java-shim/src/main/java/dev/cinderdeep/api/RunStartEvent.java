package dev.cinderdeep.api;

import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

/** A party has met every entry rule, and is about to pay and set out. Cancelling costs its members nothing. */
public final class RunStartEvent extends RunEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private boolean cancelled;

    public RunStartEvent(Run run) {
        super(run);
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancelled) {
        this.cancelled = cancelled;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
