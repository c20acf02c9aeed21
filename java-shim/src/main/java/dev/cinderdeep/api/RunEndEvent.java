package dev.cinderdeep.api;

import java.util.UUID;
import org.bukkit.event.HandlerList;

/** One player's run is over. The rest of the party may play on. */
public final class RunEndEvent extends RunEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final UUID playerId;
    private final String outcome;

    public RunEndEvent(Run run, UUID playerId, String outcome) {
        super(run);
        this.playerId = playerId;
        this.outcome = outcome;
    }

    /** They may be offline. */
    public UUID getPlayerId() {
        return playerId;
    }

    /** As in the ledger, such as "victory", "retreat", "wipe" or "left". Later versions may add more. */
    public String getOutcome() {
        return outcome;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
