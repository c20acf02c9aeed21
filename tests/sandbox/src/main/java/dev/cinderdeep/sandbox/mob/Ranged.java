package dev.cinderdeep.sandbox.mob;

import dev.cinderdeep.sandbox.combat.Harm;
import dev.cinderdeep.sandbox.combat.Hit;
import dev.cinderdeep.sandbox.entity.SandboxLiving;

/** Stands for fangs, fireballs, bullets and spit: a hit on a target in sight, with nothing in the air. */
final class Ranged implements Behaviour {
    private static final int COOLDOWN_TICKS = 100;

    private final float damage;
    private int aimedFor;

    Ranged(float damage) {
        this.damage = damage;
    }

    @Override
    public void tick(SandboxMob mob) {
        SandboxLiving target = mob.getTarget();
        if (target != null && mob.hasSightOf(target) && ++aimedFor % COOLDOWN_TICKS == 0) {
            target.hurt(Hit.by(Harm.INDIRECT_MAGIC, mob), damage);
        }
    }
}
