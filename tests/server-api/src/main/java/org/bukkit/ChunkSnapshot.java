package org.bukkit;

import org.bukkit.block.data.BlockData;

public interface ChunkSnapshot {
    Material getBlockType(int x, int y, int z);

    BlockData getBlockData(int x, int y, int z);

    boolean isSectionEmpty(int section);
}
