package org.bukkit.block;

import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;

public interface Block {
    World getWorld();

    Location getLocation();

    Material getType();

    void setType(Material type);

    BlockData getBlockData();

    void setBlockData(BlockData data, boolean applyPhysics);

    Block getRelative(BlockFace face);

    BlockState getState();

    Biome getBiome();

    byte getLightLevel();

    boolean isPassable();
}
