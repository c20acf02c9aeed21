package dev.cinderdeep.sandbox.world;

import dev.cinderdeep.sandbox.entity.SandboxEntity;
import java.util.List;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.Instance;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.RayTraceResult;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/** Finds what lies along a line. */
public final class Rays {
    private static final double STEP = 0.1;
    private static final net.minestom.server.collision.BoundingBox SPECK =
        new net.minestom.server.collision.BoundingBox(0.01, 0.01, 0.01);

    private Rays() {
    }

    /** The share of the line, from 0 to 1, that comes before a block or an unloaded chunk. */
    public static double clearShare(SandboxWorld world, Point start, Vec line) {
        Instance instance = world.chunks().instance();
        for (double share = 0; share < 1; share += STEP / line.length()) {
            Point at = start.add(line.mul(share));
            if (!instance.isChunkLoaded(at) || instance.getBlock(at).registry().collisionShape()
                .intersectBox(at.sub(at.blockX(), at.blockY(), at.blockZ()), SPECK)) {
                return share;
            }
        }
        return 1;
    }

    /** As a crosshair finds it: a sign or a flower counts, and a fluid doesn't. Each block is taken as a whole cube. */
    public static @Nullable Point firstBlock(SandboxWorld world, Point start, Vec line) {
        for (double share = 0; share <= 1; share += STEP / line.length()) {
            Point at = start.add(line.mul(share));
            var block = world.chunks().block(at);
            if (!block.isAir() && !block.isLiquid()) {
                return at;
            }
        }
        return null;
    }

    public static @Nullable RayTraceResult firstEntity(List<SandboxEntity> among, Point start, Vec line, double slack) {
        SandboxEntity first = null;
        double nearest = Double.POSITIVE_INFINITY;
        for (SandboxEntity entity : among) {
            double share = shareBefore(entity.box(slack), start, line);
            if (share < nearest) {
                nearest = share;
                first = entity;
            }
        }
        Point at = start.add(line.mul(first == null ? 0 : nearest));
        return first == null ? null : new RayTraceResult(new Vector(at.x(), at.y(), at.z()), first);
    }

    /** Of the line, as a server works it out: by where it crosses the box's sides. Infinite if it misses. */
    private static double shareBefore(BoundingBox box, Point start, Vec line) {
        Vec low = new Vec(box.getMinX(), box.getMinY(), box.getMinZ()).sub(start).div(line);
        Vec high = new Vec(box.getMaxX(), box.getMaxY(), box.getMaxZ()).sub(start).div(line);
        Vec in = low.min(high);
        Vec out = low.max(high);
        double enters = Math.max(0, Math.max(in.x(), Math.max(in.y(), in.z())));
        double leaves = Math.min(1, Math.min(out.x(), Math.min(out.y(), out.z())));
        return enters <= leaves ? enters : Double.POSITIVE_INFINITY;
    }

    /** A box that only rests against a block doesn't touch it. */
    public static boolean touchesBlocks(SandboxWorld world, BoundingBox box) {
        Vec low = new Vec(box.getMinX(), box.getMinY(), box.getMinZ()).add(Vec.EPSILON * 10);
        Vec high = new Vec(box.getMaxX(), box.getMaxY(), box.getMaxZ()).sub(Vec.EPSILON * 10);
        var shape = new net.minestom.server.collision.BoundingBox(low, high);
        Instance instance = world.chunks().instance();
        for (int x = low.blockX(); x <= high.blockX(); x++) {
            for (int y = low.blockY(); y <= high.blockY(); y++) {
                for (int z = low.blockZ(); z <= high.blockZ(); z++) {
                    Vec at = new Vec(x, y, z);
                    if (instance.isChunkLoaded(at)
                        && instance.getBlock(at).registry().collisionShape().intersectBox(at.neg(), shape)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
