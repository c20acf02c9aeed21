package dev.cinderdeep.rooms;

import dev.cinderdeep.bridge.Effect;
import java.util.Arrays;
import java.util.List;
import org.bukkit.Bukkit;
import org.bukkit.block.data.BlockData;
import org.jspecify.annotations.Nullable;

/** The blocks of a room, unpacked as their runs arrive. */
final class Blueprint {
    private final Effect.Build build;
    private final BlockData air = Bukkit.createBlockData("minecraft:air");
    private final @Nullable BlockData[] palette;
    private final char[] blocks;
    private int filled;

    Blueprint(Effect.Build build) {
        this.build = build;
        this.palette = new BlockData[build.palette().size()];
        this.blocks = new char[build.size().x() * build.size().y() * build.size().z()];
        add(build.runs());
    }

    Effect.Build build() {
        return build;
    }

    void add(List<Integer> runs) {
        for (int run = 0; run < runs.size(); run += 2) {
            int end = filled + runs.get(run + 1);
            Arrays.fill(blocks, filled, end, (char) runs.get(run).intValue());
            filled = end;
        }
    }

    boolean isWhole() {
        return filled == blocks.length;
    }

    /** For a state that {@link #at} gave. */
    boolean isAir(BlockData state) {
        return state == air;
    }

    /** Air beyond the room. */
    BlockData at(int x, int y, int z) {
        Effect.Pos size = build.size();
        if (x >= size.x() || y >= size.y() || z >= size.z()) {
            return air;
        }
        int index = blocks[(y * size.z() + z) * size.x() + x];
        BlockData state = palette[index];
        if (state == null) {
            state = BlockStates.nearest(build.palette().get(index));
            state = state.equals(air) ? air : state;
            palette[index] = state;
        }
        return state;
    }
}
