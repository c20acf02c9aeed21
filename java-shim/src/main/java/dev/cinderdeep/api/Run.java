package dev.cinderdeep.api;

import java.util.List;
import java.util.UUID;

/**
 * A run at one moment. It doesn't change as the run goes on.
 *
 * @param id as in {@code /cd admin history}
 * @param floor 0 in the start room
 * @param room the room's id, or empty before the start
 * @param players the leader first
 */
public record Run(long id, String dungeon, String mode, long seed, int floor, String room, List<UUID> players) {
    public Run {
        players = List.copyOf(players);
    }
}
