package dev.cinderdeep.sandbox.world;

import dev.cinderdeep.sandbox.engine.Saves;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;

/** A world's chunks and their entities on disk. A chunk that was never saved is made of the flat world's layers. */
final class ChunkStore implements ChunkLoader {
    private static final int SECTION_BLOCKS = 16 * 16 * 16;

    private final Path folder;
    private final List<Block> layers;
    private final Set<ChunkPos> withSavedEntities = new HashSet<>();
    private final Map<ChunkPos, List<CompoundBinaryTag>> waitingEntities = new LinkedHashMap<>();
    private final Map<ChunkPos, Map<BlockVec, BlockEntity>> blockEntities = new HashMap<>();

    ChunkStore(Path folder, List<Block> layers) {
        this.folder = folder;
        this.layers = layers;
    }

    @Override
    public Chunk loadChunk(Instance instance, int x, int z) {
        ChunkPos at = new ChunkPos(x, z);
        Chunk chunk = instance.getChunkSupplier().createChunk(instance, x, z);
        Saves.read(file("region", at)).ifPresentOrElse(saved -> restore(chunk, saved), () -> generate(chunk));
        blockEntities.remove(at);
        Saves.read(file("block-entities", at)).ifPresent(saved -> Saves.compounds(saved, "all").forEach(entity ->
            blockEntities(at).put(new BlockVec(entity.getInt("x"), entity.getInt("y"), entity.getInt("z")),
                BlockEntity.restore(entity))));
        Saves.read(file("entities", at)).ifPresent(saved -> {
            withSavedEntities.add(at);
            waitingEntities.put(at, Saves.compounds(saved, "entities"));
        });
        return chunk;
    }

    @Override
    public void saveChunk(Chunk chunk) {
        CompoundBinaryTag.Builder sections = CompoundBinaryTag.builder();
        for (int index = 0; index < chunk.getSections().size(); index++) {
            Palette palette = chunk.getSections().get(index).blockPalette();
            if (!palette.isEmpty()) {
                int[] states = new int[SECTION_BLOCKS];
                palette.getAll((x, y, z, state) -> states[offset(x, y, z)] = state);
                sections.putIntArray(Integer.toString(index), states);
            }
        }
        Saves.write(file("region", new ChunkPos(chunk.getChunkX(), chunk.getChunkZ())), sections.build());
    }

    /** The saved entities of chunks that loaded since the last call: they arrive a tick after their blocks. */
    Map<ChunkPos, List<CompoundBinaryTag>> takeWaitingEntities() {
        Map<ChunkPos, List<CompoundBinaryTag>> taken = new LinkedHashMap<>(waitingEntities);
        waitingEntities.clear();
        return taken;
    }

    Map<BlockVec, BlockEntity> blockEntities(ChunkPos at) {
        return blockEntities.computeIfAbsent(at, _ -> new HashMap<>());
    }

    void saveBlockEntities(ChunkPos at) {
        Map<BlockVec, BlockEntity> present = blockEntities.get(at);
        if (present != null) {
            Saves.write(file("block-entities", at), CompoundBinaryTag.empty().put("all",
                Saves.list(present.entrySet().stream().map(entry -> entry.getValue().save()
                    .putInt("x", entry.getKey().blockX()).putInt("y", entry.getKey().blockY())
                    .putInt("z", entry.getKey().blockZ())))));
        }
    }

    void saveEntities(ChunkPos at, List<CompoundBinaryTag> present) {
        ListBinaryTag all =
            Saves.list(Stream.concat(present.stream(), waitingEntities.getOrDefault(at, List.of()).stream()));
        if (!all.isEmpty() || withSavedEntities.contains(at)) {
            withSavedEntities.add(at);
            Saves.write(file("entities", at), CompoundBinaryTag.builder().put("entities", all).build());
        }
    }

    private void generate(Chunk chunk) {
        for (int y = 0; y < layers.size(); y++) {
            Palette palette = chunk.getSections().get(y / 16).blockPalette();
            for (int column = 0; column < 16 * 16; column++) {
                palette.set(column % 16, y % 16, column / 16, layers.get(y).stateId());
            }
        }
    }

    private static void restore(Chunk chunk, CompoundBinaryTag sections) {
        for (String index : sections.keySet()) {
            int[] states = sections.getIntArray(index);
            chunk.getSections().get(Integer.parseInt(index)).blockPalette()
                .setAll((x, y, z) -> states[offset(x, y, z)]);
        }
    }

    private static int offset(int x, int y, int z) {
        return y << 8 | z << 4 | x;
    }

    private Path file(String kind, ChunkPos at) {
        return folder.resolve(kind).resolve(at.x() + "." + at.z() + ".dat");
    }
}
