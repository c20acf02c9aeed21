package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.server.Keys;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.bukkit.World;
import org.bukkit.generator.structure.GeneratedStructure;
import org.bukkit.util.BoundingBox;

/**
 * The structures that a block lies in. The server may have to read the chunk in which a structure starts from the disk,
 * so its answer for each chunk is kept.
 */
final class Structures {
    private static final int CHUNKS_KEPT = 8192;

    /** The least recently used first. */
    private final SequencedMap<ChunkKey, List<Part>> chunks = new LinkedHashMap<>(16, 0.75f, true);

    private record ChunkKey(UUID world, int x, int z) { }

    /** The box's upper corner is a block of the structure too. */
    private record Part(String structure, BoundingBox box) {
        boolean reaches(int minX, int minZ, int maxX, int maxZ) {
            return box.getMinX() <= maxX && box.getMaxX() >= minX && box.getMinZ() <= maxZ && box.getMaxZ() >= minZ;
        }

        boolean holds(Effect.Pos at) {
            return reaches(at.x(), at.z(), at.x(), at.z()) && box.getMinY() <= at.y() && box.getMaxY() >= at.y();
        }
    }

    List<String> at(World world, Effect.Pos at) {
        List<Part> parts = chunks.computeIfAbsent(new ChunkKey(world.getUID(), at.x() >> 4, at.z() >> 4),
                chunk -> read(world, chunk.x, chunk.z));
        if (chunks.size() > CHUNKS_KEPT) {
            chunks.pollFirstEntry();
        }
        return parts.isEmpty() ? List.of()
                : parts.stream().filter(part -> part.holds(at)).map(Part::structure).distinct().toList();
    }

    private static List<Part> read(World world, int x, int z) {
        return world.getStructures(x, z).stream().flatMap(Structures::partsOf)
                .filter(part -> part.reaches(x * 16, z * 16, x * 16 + 15, z * 16 + 15)).toList();
    }

    /** The ground between a village's houses is the village. The caves between a mineshaft's tunnels are not. */
    private static Stream<Part> partsOf(GeneratedStructure found) {
        String name = Keys.nameOf(found.getStructure());
        boolean isOpenAir = name.startsWith("village_") || name.equals("pillager_outpost");
        return isOpenAir ? Stream.of(new Part(name, found.getBoundingBox()))
                : found.getPieces().stream().map(piece -> new Part(name, piece.getBoundingBox()));
    }
}
