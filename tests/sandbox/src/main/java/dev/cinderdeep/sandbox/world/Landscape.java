package dev.cinderdeep.sandbox.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.bukkit.Keyed;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.block.Biome;
import org.bukkit.generator.structure.GeneratedStructure;
import org.bukkit.generator.structure.Structure;
import org.bukkit.generator.structure.StructurePiece;
import org.bukkit.util.BoundingBox;

/** A world's biomes and structures. It is all plains, with no structure, until a test says otherwise. */
public final class Landscape {
    private final Map<ChunkPos, Biome> biomes = new HashMap<>();
    private final List<Placed> structures = new ArrayList<>();

    private record Piece(BoundingBox getBoundingBox) implements StructurePiece {
    }

    private record Placed(Structure getStructure, BoundingBox getBoundingBox, List<StructurePiece> getPieces)
        implements GeneratedStructure {
    }

    /** For the whole chunk. */
    public void setBiome(Location at, String key) {
        biomes.put(ChunkPos.of(Places.pos(at)), find(Registry.BIOME, key));
    }

    /** Each box is from a first block to a last. No block is placed. */
    public void addStructure(String key, BoundingBox whole, BoundingBox... pieces) {
        structures.add(new Placed(find(Registry.STRUCTURE, key), whole,
            Stream.of(pieces).<StructurePiece>map(Piece::new).toList()));
    }

    Biome biomeOf(ChunkPos at) {
        return Objects.requireNonNullElseGet(biomes.get(at), () -> find(Registry.BIOME, "plains"));
    }

    List<GeneratedStructure> structuresIn(ChunkPos at) {
        return structures.stream().filter(it -> {
            BoundingBox box = it.getBoundingBox();
            return (int) box.getMinX() >> 4 <= at.x() && at.x() <= (int) box.getMaxX() >> 4
                && (int) box.getMinZ() >> 4 <= at.z() && at.z() <= (int) box.getMaxZ() >> 4;
        }).map(GeneratedStructure.class::cast).toList();
    }

    private static <T extends Keyed> T find(Registry<T> registry, String key) {
        return Objects.requireNonNull(registry.get(NamespacedKey.minecraft(key)), key);
    }
}
