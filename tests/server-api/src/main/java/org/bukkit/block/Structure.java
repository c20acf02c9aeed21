package org.bukkit.block;

import org.bukkit.block.structure.UsageMode;

public interface Structure extends TileState {
    UsageMode getUsageMode();

    String getMetadata();

    void setMetadata(String metadata);
}
