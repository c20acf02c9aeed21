package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Effect.Sense;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.hooks.WorldGuard;
import dev.cinderdeep.server.Keys;
import dev.cinderdeep.world.DungeonWorld;
import java.util.List;
import java.util.Set;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Entity;

/** Describes the place where someone is, as far as the rules ask. */
final class SiteReader {
    private final WorldGuard worldGuard;
    private final Lacks lacks;
    private Structures structures = new Structures();
    private Set<Sense> senses = Set.of();

    SiteReader(WorldGuard worldGuard, Lacks lacks) {
        this.worldGuard = worldGuard;
        this.lacks = lacks;
    }

    void reset(List<Sense> wanted) {
        senses = Set.copyOf(wanted);
        if (!senses(Sense.STRUCTURES)) {
            structures = new Structures();
        }
        if (senses(Sense.REGIONS) && !worldGuard.isPresent()) {
            lacks.report(Event.Lack.WORLD_GUARD);
        }
    }

    boolean senses(Sense sense) {
        return senses.contains(sense);
    }

    Event.Site of(Entity entity) {
        World world = entity.getWorld();
        Effect.Pos at = DungeonWorld.blockOf(entity.getLocation());
        // A player may outrun the chunks, and reading one would load it.
        boolean isLoaded = !senses.isEmpty() && world.isChunkLoaded(at.x() >> 4, at.z() >> 4);
        Block block = world.getBlockAt(at.x(), at.y(), at.z());
        return new Event.Site(world.getName(), at, DungeonWorld.blockOf(world.getSpawnLocation()), clockOf(entity),
                isLoaded && senses(Sense.BIOME) ? Keys.nameOf(block.getBiome()) : null,
                isLoaded && senses(Sense.LIGHT) ? Integer.valueOf(lightAt(block)) : null,
                isLoaded && senses(Sense.STRUCTURES) ? structures.at(world, at) : List.of(),
                senses(Sense.REGIONS) ? worldGuard.regionsAt(world, at) : List.of());
    }

    /** From 26.1 the Nether has no clock, and its time is always 0. */
    private static long clockOf(Entity entity) {
        long own = entity.getWorld().getFullTime();
        return own != 0 ? own : entity.getServer().getWorlds().getFirst().getFullTime();
    }

    /** Whoever stands on soul sand or mud has their feet in a block that lets no light in. */
    private static int lightAt(Block feet) {
        return (feet.isPassable() ? feet : feet.getRelative(BlockFace.UP)).getLightLevel();
    }
}
