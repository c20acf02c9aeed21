package dev.cinderdeep.elites;

import java.util.Optional;
import java.util.Set;
import org.bukkit.FluidCollisionMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.LivingEntity;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/** A world's blocks, as areas and blinks meet them. It loads no chunk: one that isn't loaded is a wall. */
record Terrain(World world) {
    /** The nearest first, and no further than an area reaches. */
    private static final int[] STEPS_TO_THE_GROUND = {0, 1, -1, 2, -2, 3, -3};
    /** An area passes over a step, and under a low ceiling. */
    private static final double WAIST = 0.9;
    /** So that the ground doesn't hide half of each particle. */
    private static final double LIFT = 0.2;
    private static final Set<Material> PERILS =
            Set.of(Material.LAVA, Material.FIRE, Material.SOUL_FIRE, Material.POWDER_SNOW);

    /** Where a point of an outline is drawn. With no ground near, it stays in the air. Empty inside a wall. */
    Optional<Vector> lay(Vector point) {
        return ground(point).or(() -> Optional.of(point).filter(this::isOpen)).map(at -> above(at, LIFT));
    }

    /** Whether no wall stands between a place on the ground and a point. */
    boolean isClear(Vector feet, Location to) {
        Vector waist = above(feet, WAIST);
        Vector from = isOpen(waist) ? waist : above(ground(feet).orElse(feet), WAIST);
        Vector line = new Vector(to.getX() - from.getX(), to.getY() - from.getY(), to.getZ() - from.getZ());
        return line.length() < LIFT
                || world.rayTraceBlocks(locate(from), line, line.length(), FluidCollisionMode.NEVER, true) == null;
    }

    /** The middle of the block on the ground there, if the mob fits and nothing in it would harm the mob. */
    Optional<Location> landing(LivingEntity mob, Vector point) {
        BoundingBox box = mob.getBoundingBox();
        int aside = (int) Math.ceil((box.getMaxX() - box.getMinX() - 1) / 2);
        return ground(point).map(at -> new Vector(Math.floor(at.getX()) + 0.5, at.getY(), Math.floor(at.getZ()) + 0.5))
                .filter(feet -> hasRoom(feet, aside, mob.getHeight())).map(this::locate);
    }

    Location locate(Vector point) {
        return new Location(world, point.getX(), point.getY(), point.getZ());
    }

    private boolean hasRoom(Vector feet, int aside, double height) {
        for (int east = -aside; east <= aside; east++) {
            for (int south = -aside; south <= aside; south++) {
                for (int up = 0; up < height; up++) {
                    Block block = blockAt(new Vector(feet.getX() + east, feet.getY() + up, feet.getZ() + south));
                    if (block == null || !block.isPassable() || PERILS.contains(block.getType())) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private Optional<Vector> ground(Vector point) {
        for (int step : STEPS_TO_THE_GROUND) {
            Vector at = new Vector(point.getX(), Math.floor(point.getY()) + step, point.getZ());
            if (isOpen(at) && !isOpen(above(at, -1))) {
                return Optional.of(at);
            }
        }
        return Optional.empty();
    }

    private boolean isOpen(Vector point) {
        Block block = blockAt(point);
        return block != null && block.isPassable();
    }

    private @Nullable Block blockAt(Vector point) {
        Location at = locate(point);
        return world.isChunkLoaded(at.getBlockX() >> 4, at.getBlockZ() >> 4) ? world.getBlockAt(at) : null;
    }

    private static Vector above(Vector point, double blocks) {
        return new Vector(point.getX(), point.getY() + blocks, point.getZ());
    }
}
