package org.bukkit.block.data;

import org.bukkit.Material;
import org.bukkit.block.BlockState;

public interface BlockData {
    Material getMaterial();

    String getAsString();

    BlockState createBlockState();
}
