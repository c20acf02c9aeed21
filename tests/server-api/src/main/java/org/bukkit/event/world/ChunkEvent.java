package org.bukkit.event.world;

import org.bukkit.Chunk;
import org.bukkit.World;

public abstract class ChunkEvent extends WorldEvent {
    private final Chunk chunk;

    protected ChunkEvent(World world, Chunk chunk) {
        super(world);
        this.chunk = chunk;
    }

    public Chunk getChunk() {
        return chunk;
    }
}
