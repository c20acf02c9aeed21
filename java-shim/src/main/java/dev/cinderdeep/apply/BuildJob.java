package dev.cinderdeep.apply;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import java.util.Arrays;
import java.util.List;
import org.bukkit.Bukkit;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.jspecify.annotations.Nullable;

/**
 * Makes a plot hold one room and nothing else, a row of 16 blocks at a time. It reads the plot back and writes only
 * what differs, so it also clears whatever an earlier room or a crash left there.
 */
final class BuildJob implements Budget.Job {
    private static final int SIDE = 16;

    private final World world;
    private final Events events;
    private final Effect.Build room;
    private final BlockData air = Bukkit.createBlockData("minecraft:air");
    private final @Nullable BlockData[] palette;
    private final char[] blocks;

    private @Nullable ChunkSnapshot before;
    private int chunk;
    private int row;

    BuildJob(World world, Events events, Effect.Build room) {
        this.world = world;
        this.events = events;
        this.room = room;
        this.palette = new BlockData[room.palette().size()];
        this.blocks = unpack(room.runs(), room.size());
    }

    private static char[] unpack(List<Integer> runs, Effect.Pos size) {
        char[] blocks = new char[size.x() * size.y() * size.z()];
        int filled = 0;
        for (int run = 0; run < runs.size(); run += 2) {
            int end = filled + runs.get(run + 1);
            Arrays.fill(blocks, filled, end, (char) runs.get(run).intValue());
            filled = end;
        }
        return blocks;
    }

    @Override
    public int plot() {
        return room.plot();
    }

    @Override
    public boolean isDone() {
        return chunk == room.span() * room.span();
    }

    @Override
    public void fail() {
        events.add(new Event.NotBuilt(plot()));
    }

    @Override
    public void step() {
        int west = chunk % room.span() * SIDE;
        int north = chunk / room.span() * SIDE;
        if (before == null) {
            before = world.getChunkAt((room.origin().x() + west) >> 4, (room.origin().z() + north) >> 4)
                    .getChunkSnapshot(false, false, false);
            return;
        }
        int y = row / SIDE;
        int section = (room.origin().y() + y - world.getMinHeight()) >> 4;
        if (y >= room.size().y() && before.isSectionEmpty(section)) {
            row = (y + 1) * SIDE;
        } else {
            writeRow(before, west, y, north + row % SIDE);
            row++;
        }
        if (row >= room.clearHeight() * SIDE) {
            nextChunk();
        }
    }

    private void nextChunk() {
        before = null;
        row = 0;
        chunk++;
        if (isDone()) {
            events.add(new Event.Built(plot()));
        }
    }

    private void writeRow(ChunkSnapshot found, int west, int y, int z) {
        Effect.Pos origin = room.origin();
        int worldY = origin.y() + y;
        for (int x = 0; x < SIDE; x++) {
            BlockData wanted = wanted(west + x, y, z);
            Material type = found.getBlockType(x, worldY, z % SIDE);
            boolean same = type == wanted.getMaterial()
                    && (type == Material.AIR || wanted.equals(found.getBlockData(x, worldY, z % SIDE)));
            if (!same) {
                world.getBlockAt(origin.x() + west + x, worldY, origin.z() + z).setBlockData(wanted, false);
            }
        }
    }

    private BlockData wanted(int x, int y, int z) {
        Effect.Pos size = room.size();
        if (x >= size.x() || y >= size.y() || z >= size.z()) {
            return air;
        }
        int index = blocks[(y * size.z() + z) * size.x() + x];
        BlockData state = palette[index];
        if (state == null) {
            state = Bukkit.createBlockData(room.palette().get(index));
            palette[index] = state;
        }
        return state;
    }
}
