package dev.cinderdeep.rooms;

import java.util.HashMap;
import java.util.Map;
import org.bukkit.Bukkit;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.TileState;
import org.bukkit.block.data.BlockData;

/** Replaces blocks so that nothing is left of the old ones. */
final class BlockClearer {
    private final BlockData air = Bukkit.createBlockData("minecraft:air");
    private final Map<Material, Boolean> blockEntities = new HashMap<>();
    private boolean demolishing;

    /** Whether a block of this kind holds data besides its state. */
    boolean hasBlockEntity(BlockData state) {
        return blockEntities.computeIfAbsent(state.getMaterial(),
                type -> state.createBlockState() instanceof TileState);
    }

    /** A block entity would outlive a change of state. On some versions it spills its contents as it goes. */
    void demolish(Block block) {
        demolishing = true;
        try {
            block.setBlockData(air, false);
        } finally {
            demolishing = false;
        }
    }

    boolean isDemolishing() {
        return demolishing;
    }
}
