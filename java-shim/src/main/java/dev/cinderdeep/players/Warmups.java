package dev.cinderdeep.players;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;

/** The players whose run is about to start, and of whose first harm the core wants to hear. */
public final class Warmups {
    private final Set<UUID> players = new HashSet<>();

    void begin(UUID player) {
        players.add(player);
    }

    /** Returns whether the player was warming up. */
    boolean end(UUID player) {
        return players.remove(player);
    }
}
