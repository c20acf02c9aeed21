package dev.cinderdeep.sandbox.mob;

import dev.cinderdeep.sandbox.entity.SandboxLiving;
import net.minestom.server.collision.CollisionUtils;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.pathfinding.Navigator;
import net.minestom.server.entity.pathfinding.followers.GroundNodeFollower;
import net.minestom.server.entity.pathfinding.followers.NodeFollower;

/** Moves a mob towards its target. */
final class Legs {
    private static final int REPATH_EVERY_TICKS = 20;
    private static final double FASTEST_BLOCKS_PER_TICK = 0.25;

    private static final double STRIDE_KEPT_A_TICK = 0.98;
    private static final double SHORTEST_STRIDE = 0.003;

    private final SandboxMob mob;
    private final Navigator navigator;
    private final NodeFollower walker;
    private int nextRepath;
    private Vec stride = Vec.ZERO;

    Legs(SandboxMob mob) {
        this.mob = mob;
        navigator = new Navigator(mob.body());
        walker = new GroundNodeFollower(mob.body()) {
            // Vanilla's walking pace goes with the square of the attribute.
            @Override
            public double movementSpeed() {
                return Math.min(FASTEST_BLOCKS_PER_TICK, 2.2 * Math.pow(mob.value(Attribute.MOVEMENT_SPEED), 2));
            }
        };
        navigator.setNodeFollower(() -> walker);
    }

    void chase(SandboxLiving target) {
        Pos from = mob.position();
        Pos goal = target.position();
        boolean level = Math.abs(goal.y() - mob.position().y()) < 0.5;
        if (!mob.body().hasPhysics()) {
            Vec step = goal.sub(mob.position()).asVec().normalize().mul(FASTEST_BLOCKS_PER_TICK);
            mob.moveBody(mob.position().add(step).withLookAt(goal));
        } else if (level && mob.distanceTo(target) < 3 && mob.hasSightOf(target)) {
            walker.moveTowards(goal, walker.movementSpeed(), goal);
        } else {
            if (mob.getTicksLived() >= nextRepath) {
                nextRepath = mob.getTicksLived() + REPATH_EVERY_TICKS;
                navigator.setPathTo(goal);
            }
            navigator.tick();
        }
        stride = mob.position().sub(from).asVec().withY(0);
    }

    /** Before each tick in which the mob decides for itself. */
    void rest() {
        stride = Vec.ZERO;
    }

    /** Nothing resets the stride of a mob that isn't aware, so it glides on, ever more slowly. */
    void coast() {
        stride = stride.mul(STRIDE_KEPT_A_TICK);
        if (stride.length() > SHORTEST_STRIDE && !mob.isDead()) {
            mob.moveBody(CollisionUtils.handlePhysics(mob.body(), stride).newPosition());
        }
    }

    void stop() {
        navigator.reset();
        nextRepath = 0;
    }
}
