package dev.cinderdeep.api;

import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A new week has begun while the server runs. Called for each dungeon that has a mutator in that week. */
public final class MutatorChangeEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();

    private final String dungeon;
    private final String mutator;

    public MutatorChangeEvent(String dungeon, String mutator) {
        this.dungeon = dungeon;
        this.mutator = mutator;
    }

    public String getDungeon() {
        return dungeon;
    }

    /** The id of the new week's mutator. */
    public String getMutator() {
        return mutator;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
