package org.bukkit.generator;

import java.util.Random;
import org.bukkit.Location;
import org.bukkit.World;
import org.jspecify.annotations.Nullable;

public abstract class ChunkGenerator {
    public @Nullable BiomeProvider getDefaultBiomeProvider(WorldInfo world) {
        return null;
    }

    public @Nullable Location getFixedSpawnLocation(World world, Random random) {
        return null;
    }
}
