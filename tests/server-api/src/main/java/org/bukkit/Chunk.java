package org.bukkit;

public interface Chunk {
    int getX();

    int getZ();

    World getWorld();

    ChunkSnapshot getChunkSnapshot(boolean includeMaxBlockY, boolean includeBiome, boolean includeBiomeTempRain);
}
