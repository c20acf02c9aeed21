package dev.cinderdeep.sandbox.mob;

import dev.cinderdeep.sandbox.entity.SandboxLiving;
import org.bukkit.Material;
import org.bukkit.inventory.EquipmentSlot;

/** Shoots at the target while the mob holds its weapon, and otherwise does as an unarmed one does. */
final class Archery implements Behaviour {
    private static final int DRAW_TICKS = 60;
    private static final int RANGE = 15;

    private final Legs legs;
    private final Material weapon;
    private final Behaviour unarmed;
    private int drawn;

    Archery(Legs legs, Material weapon, Behaviour unarmed) {
        this.legs = legs;
        this.weapon = weapon;
        this.unarmed = unarmed;
    }

    @Override
    public void tick(SandboxMob mob) {
        SandboxLiving target = mob.getTarget();
        if (mob.getEquipment().getItem(EquipmentSlot.HAND).getType() != weapon) {
            unarmed.tick(mob);
        } else if (target == null) {
            drawn = 0;
        } else if (mob.distanceTo(target) > RANGE || !mob.hasSightOf(target)) {
            legs.chase(target);
        } else if (++drawn >= DRAW_TICKS) {
            drawn = 0;
            MobActs.shoot(mob, target);
        }
    }
}
