package dev.cinderdeep.rooms;

import dev.cinderdeep.bridge.Decoration;
import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.server.TickBudget;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Makes a plot hold one room and nothing else, a row of 16 blocks at a time, then decorates it. It reads the plot back
 * and writes only what differs, so it also clears whatever an earlier room or a crash left there.
 */
final class BuildJob implements TickBudget.Build {
    private static final int SIDE = 16;

    private final Plugin plugin;
    private final World world;
    private final Events events;
    private final BlockClearer clearer;
    private final Blueprint blueprint;
    private final Effect.Build room;

    private @Nullable ChunkSnapshot before;
    private int chunk;
    private int row;
    private int decorated;

    BuildJob(Plugin plugin, World world, Events events, BlockClearer clearer, Blueprint blueprint) {
        this.plugin = plugin;
        this.world = world;
        this.events = events;
        this.clearer = clearer;
        this.blueprint = blueprint;
        this.room = blueprint.build();
    }

    @Override
    public int plot() {
        return room.plot();
    }

    @Override
    public boolean isDone() {
        return hasAllBlocks() && decorated == room.decorations().size();
    }

    /** In rows. The air above the room is mostly skipped. */
    @Override
    public int stepsLeft() {
        int rows = room.size().y() * SIDE;
        return (room.span() * room.span() - chunk) * rows - Math.min(row, rows) + room.decorations().size() - decorated;
    }

    private boolean hasAllBlocks() {
        return chunk == room.span() * room.span();
    }

    @Override
    public void fail() {
        events.add(new Event.NotBuilt(plot()));
    }

    @Override
    public void step() {
        if (hasAllBlocks()) {
            decorate(room.decorations().get(decorated++));
        } else {
            layBlocks();
        }
        if (isDone()) {
            events.add(new Event.Built(plot()));
        }
    }

    private void layBlocks() {
        int west = chunk % room.span() * SIDE;
        int north = chunk / room.span() * SIDE;
        if (before == null) {
            before = world.getChunkAt((room.origin().x() + west) >> 4, (room.origin().z() + north) >> 4)
                    .getChunkSnapshot(false, false, false);
            return;
        }
        int y = row / SIDE;
        int section = (room.origin().y() + y - world.getMinHeight()) >> 4;
        if (!before.isSectionEmpty(section)) {
            writeRow(before, west, y, north + row++ % SIDE);
        } else if (y < room.size().y()) {
            fillRow(west, y, north + row++ % SIDE);
        } else {
            row = (y + 1) * SIDE;
        }
        if (row >= room.clearHeight() * SIDE) {
            before = null;
            row = 0;
            chunk++;
        }
    }

    /** Where there is only air, nothing need be read back. */
    private void fillRow(int west, int y, int z) {
        for (int x = west; x < west + SIDE; x++) {
            BlockData wanted = blueprint.at(x, y, z);
            if (!blueprint.isAir(wanted)) {
                blockAt(x, y, z).setBlockData(wanted, false);
            }
        }
    }

    private void writeRow(ChunkSnapshot snapshot, int west, int y, int z) {
        int worldY = room.origin().y() + y;
        for (int x = 0; x < SIDE; x++) {
            BlockData wanted = blueprint.at(west + x, y, z);
            if (blueprint.isAir(wanted) && snapshot.getBlockType(x, worldY, z % SIDE) == Material.AIR) {
                continue;
            }
            BlockData found = snapshot.getBlockData(x, worldY, z % SIDE);
            boolean stale = clearer.hasBlockEntity(found);
            if (stale) {
                clearer.demolish(blockAt(west + x, y, z));
            }
            if (stale || !wanted.equals(found)) {
                blockAt(west + x, y, z).setBlockData(wanted, false);
            }
        }
    }

    /** A room with one blank head is still worth playing. */
    private void decorate(Decoration decoration) {
        Effect.Pos at = decoration.at();
        Steps.attempt(plugin, () -> DecorationWriter.apply(decoration, blockAt(at.x(), at.y(), at.z()).getState()));
    }

    private Block blockAt(int x, int y, int z) {
        return world.getBlockAt(room.origin().x() + x, room.origin().y() + y, room.origin().z() + z);
    }
}
