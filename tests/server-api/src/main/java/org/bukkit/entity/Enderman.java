package org.bukkit.entity;

import org.bukkit.block.data.BlockData;
import org.jspecify.annotations.Nullable;

public interface Enderman extends Monster {
    @Nullable BlockData getCarriedBlock();

    void setCarriedBlock(@Nullable BlockData block);
}
