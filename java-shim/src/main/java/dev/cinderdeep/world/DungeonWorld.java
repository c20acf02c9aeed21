package dev.cinderdeep.world;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.server.Steps;
import java.util.Objects;
import java.util.Optional;
import org.bukkit.Difficulty;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** The one void world that holds every room. */
public record DungeonWorld(World world) {
    private static final String NAME = "cinderdeep";
    /** For when a world manager loads the world first, without our generator. */
    private static final String NO_LAYERS =
            "{\"layers\":[],\"biome\":\"minecraft:the_void\",\"features\":false,\"structure_overrides\":[]}";

    public static DungeonWorld load(Plugin plugin) {
        WorldCreator creator = new WorldCreator(NAME).type(WorldType.FLAT).generatorSettings(NO_LAYERS)
                .generator(new VoidGenerator()).generateStructures(false);
        World world = Objects.requireNonNull(plugin.getServer().createWorld(creator), "the world " + NAME);
        for (WorldRule rule : WorldRule.values()) {
            Steps.attempt(plugin, () -> rule.set(world));
        }
        DungeonWorld dungeon = new DungeonWorld(world);
        dungeon.restoreDifficulty();
        return dungeon;
    }

    /**
     * On Peaceful, monsters vanish or their spawn throws. Normal leaves their damage as we scale it. Returns what it
     * was, if that was another.
     */
    public Optional<Difficulty> restoreDifficulty() {
        Optional<Difficulty> other = Optional.of(world.getDifficulty()).filter(found -> found != Difficulty.NORMAL);
        other.ifPresent(found -> world.setDifficulty(Difficulty.NORMAL));
        return other;
    }

    public boolean holds(Entity entity) {
        return world.equals(entity.getWorld());
    }

    public boolean holds(Block block) {
        return world.equals(block.getWorld());
    }

    public boolean holds(@Nullable Location location) {
        return location != null && world.equals(location.getWorld());
    }

    public static Effect.Pos blockOf(Location at) {
        return new Effect.Pos(at.getBlockX(), at.getBlockY(), at.getBlockZ());
    }

    /** The core counts a slab or a path as a whole block, so whoever stands on one is in the block above it. */
    public static Effect.Pos footingOf(Location at) {
        return blockOf(at.clone().add(0, 0.5, 0));
    }

    public Location locate(Effect.Spot spot) {
        Effect.Pos pos = spot.pos();
        return new Location(world, pos.x() + 0.5, pos.y(), pos.z() + 0.5, spot.yaw(), 0);
    }
}
