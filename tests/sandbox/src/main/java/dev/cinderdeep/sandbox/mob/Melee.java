package dev.cinderdeep.sandbox.mob;

import dev.cinderdeep.sandbox.entity.SandboxLiving;
import net.minestom.server.entity.attribute.Attribute;
import org.bukkit.entity.IronGolem;
import org.bukkit.entity.Player;

/** Chases the target, and hits it once a second. */
final class Melee implements Behaviour {
    private static final int COOLDOWN_TICKS = 20;
    private static final double ARM_LENGTH = 0.83;

    private final Legs legs;
    private int readyAt;

    Melee(Legs legs) {
        this.legs = legs;
    }

    @Override
    public void tick(SandboxMob mob) {
        SandboxLiving target = mob.getTarget();
        if (target == null || !mob.has(Attribute.ATTACK_DAMAGE) || !mob.isWillingToStrike()) {
            legs.stop();
        } else if (!inReach(mob, target)) {
            legs.chase(target);
        } else if (mob.getTicksLived() >= readyAt && mob.hasSightOf(target)) {
            readyAt = mob.getTicksLived() + COOLDOWN_TICKS;
            if (canHurt(mob, target) && MobActs.strike(mob, target)) {
                mob.struck();
            }
        }
    }

    /** A cube hurts by touch, and only these two. */
    private static boolean canHurt(SandboxMob mob, SandboxLiving target) {
        return !(mob instanceof SandboxCube) || target instanceof Player || target instanceof IronGolem;
    }

    private static boolean inReach(SandboxMob mob, SandboxLiving target) {
        return mob.body().getBoundingBox().growSymmetrically(ARM_LENGTH, 0, ARM_LENGTH)
            .intersectEntity(mob.position(), target.body());
    }
}
