package dev.cinderdeep.world;

import java.util.List;
import java.util.Random;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.Biome;
import org.bukkit.generator.BiomeProvider;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.generator.WorldInfo;

/**
 * Generates nothing, where a datapack such as Terralith would win over a flat world's type. It has no state, as the
 * world keeps it through a plugin reload.
 */
final class VoidGenerator extends ChunkGenerator {
    private static final int SPAWN_HEIGHT = 64;

    /** No rain falls in the void biome, so its thunderstorms have no lightning. */
    private static final BiomeProvider BIOMES = new BiomeProvider() {
        @Override
        public Biome getBiome(WorldInfo world, int x, int y, int z) {
            return Biome.THE_VOID;
        }

        @Override
        public List<Biome> getBiomes(WorldInfo world) {
            return List.of(Biome.THE_VOID);
        }
    };

    @Override
    public BiomeProvider getDefaultBiomeProvider(WorldInfo world) {
        return BIOMES;
    }

    /** Otherwise the server loads chunk after chunk in search of ground. */
    @Override
    public Location getFixedSpawnLocation(World world, Random random) {
        return new Location(world, 0, SPAWN_HEIGHT, 0);
    }
}
