package dev.cinderdeep.sandbox.world;

import net.minestom.server.coordinate.Point;

/** A chunk's place in its world. */
public record ChunkPos(int x, int z) {
    public static ChunkPos of(Point point) {
        return new ChunkPos(point.chunkX(), point.chunkZ());
    }

    int distance(ChunkPos other) {
        return Math.max(Math.abs(x - other.x), Math.abs(z - other.z));
    }
}
