package dev.cinderdeep.sandbox.mob;

import dev.cinderdeep.sandbox.entity.SandboxLiving;

/** A creeper swells near its target, and shrinks again if the target gets away. */
final class Fuse implements Behaviour {
    private static final int FUSE_TICKS = 30;

    private final Legs legs;
    private int swell;

    Fuse(Legs legs) {
        this.legs = legs;
    }

    @Override
    public void tick(SandboxMob mob) {
        SandboxLiving target = mob.getTarget();
        boolean lit = target != null && mob.distanceTo(target) < (swell > 0 ? 7 : 3) && mob.hasSightOf(target);
        swell = Math.max(0, swell + (lit ? 1 : -1));
        if (swell >= FUSE_TICKS) {
            MobActs.explode(mob);
        } else if (target != null && !lit) {
            legs.chase(target);
        }
    }
}
