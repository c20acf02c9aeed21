package dev.cinderdeep.gates;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Effect.GateSite;
import dev.cinderdeep.world.DungeonWorld;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.jspecify.annotations.Nullable;

/** Where the gates are. Worlds go by name, as one may be loaded later, or again. */
final class Sites {
    /** Feet on a slab or a path are below their block, and feet in a jump are above it. */
    private static final double BELOW = 0.5;
    private static final double ABOVE = 0.3;

    private final Map<String, List<GateSite>> byWorld;

    Sites(List<GateSite> sites) {
        byWorld = sites.stream().collect(Collectors.groupingBy(GateSite::world,
                () -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER), Collectors.toList()));
    }

    boolean isEmpty() {
        return byWorld.isEmpty();
    }

    Iterable<String> worlds() {
        return byWorld.keySet();
    }

    List<GateSite> in(World world) {
        return byWorld.getOrDefault(world.getName(), List.of());
    }

    @Nullable GateSite clickedAt(Block block) {
        Effect.Pos at = DungeonWorld.blockOf(block.getLocation());
        for (GateSite site : in(block.getWorld())) {
            Effect.Pos min = site.min();
            Effect.Pos max = site.max();
            if (site.isClicked() && min.x() <= at.x() && at.x() <= max.x() && min.y() <= at.y() && at.y() <= max.y()
                    && min.z() <= at.z() && at.z() <= max.z()) {
                return site;
            }
        }
        return null;
    }

    /** The walk-in gate that holds these feet, or is within so many blocks of them. */
    static @Nullable GateSite areaNear(List<GateSite> sites, Location feet, double blocks) {
        for (GateSite site : sites) {
            if (!site.isClicked() && isNear(site, feet, blocks)) {
                return site;
            }
        }
        return null;
    }

    static boolean isNear(GateSite site, Location feet, double blocks) {
        Effect.Pos min = site.min();
        Effect.Pos max = site.max();
        return feet.getX() >= min.x() - blocks && feet.getX() < max.x() + 1 + blocks
                && feet.getZ() >= min.z() - blocks && feet.getZ() < max.z() + 1 + blocks
                && feet.getY() >= min.y() - BELOW - blocks && feet.getY() < max.y() + 1 + ABOVE + blocks;
    }
}
