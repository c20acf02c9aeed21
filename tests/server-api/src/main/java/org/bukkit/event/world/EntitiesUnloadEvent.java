package org.bukkit.event.world;

import java.util.List;
import org.bukkit.Chunk;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.event.HandlerList;

public class EntitiesUnloadEvent extends ChunkEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final List<Entity> entities;

    public EntitiesUnloadEvent(World world, Chunk chunk, List<Entity> entities) {
        super(world, chunk);
        this.entities = entities;
    }

    public List<Entity> getEntities() {
        return entities;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
