package dev.cinderdeep.api;

import java.util.UUID;
import org.bukkit.event.Event;

/** A player has gained something that outlasts a run. Each is called on the server thread. Listen to the subclasses. */
public abstract class ProgressEvent extends Event {
    private final UUID playerId;

    ProgressEvent(UUID playerId) {
        this.playerId = playerId;
    }

    /** They may be offline. */
    public UUID getPlayerId() {
        return playerId;
    }
}
