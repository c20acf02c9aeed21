package dev.cinderdeep.sandbox.world;

import static java.util.Objects.requireNonNull;

import java.util.List;
import net.minestom.server.instance.palette.Palette;
import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Material;
import org.bukkit.block.data.BlockData;

record SandboxChunk(SandboxWorld getWorld, ChunkPos at) implements Chunk {
    @Override
    public int getX() {
        return at.x();
    }

    @Override
    public int getZ() {
        return at.z();
    }

    @Override
    public ChunkSnapshot getChunkSnapshot(boolean includeMaxBlockY, boolean includeBiome,
        boolean includeBiomeTempRain) {
        return new Snapshot(getWorld.chunks().load(at).getSections().stream()
            .map(section -> section.blockPalette().clone()).toList());
    }

    private record Snapshot(List<Palette> sections) implements ChunkSnapshot {
        @Override
        public Material getBlockType(int x, int y, int z) {
            return getBlockData(x, y, z).getMaterial();
        }

        @Override
        public BlockData getBlockData(int x, int y, int z) {
            if (x < 0 || x > 15 || z < 0 || z > 15 || y < WorldChunks.MIN_Y || y >= WorldChunks.MAX_Y) {
                throw new IllegalArgumentException(x + ", " + y + ", " + z + " is outside the chunk");
            }
            int state = sections.get((y - WorldChunks.MIN_Y) >> 4).get(x, y & 15, z);
            return new SandboxBlockData(requireNonNull(net.minestom.server.instance.block.Block.fromStateId(state)));
        }

        /** Sections count from the bottom of the world. */
        @Override
        public boolean isSectionEmpty(int section) {
            return sections.get(section).isEmpty();
        }
    }
}
