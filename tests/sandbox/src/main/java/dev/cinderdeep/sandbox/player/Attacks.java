package dev.cinderdeep.sandbox.player;

import dev.cinderdeep.sandbox.combat.Harm;
import dev.cinderdeep.sandbox.combat.Hit;
import dev.cinderdeep.sandbox.combat.Wear;
import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.entity.SandboxLiving;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.item.component.Weapon;
import net.minestom.server.potion.PotionEffect;
import org.bukkit.inventory.EquipmentSlot;

/** A player's melee attacks: their charge, critical hits and sweeps. */
final class Attacks {
    private static final float CHARGED = 0.9f;
    private static final float EXHAUSTION = 0.1f;
    private static final double SWEEP_RANGE = 3;

    private final SandboxPlayer player;
    private final Stomach stomach;
    private int lastAttack = -1000;

    Attacks(SandboxPlayer player, Stomach stomach) {
        this.player = player;
        this.stomach = stomach;
    }

    float charge() {
        double swingTicks = 20 / player.value(Attribute.ATTACK_SPEED);
        return (float) Math.min(1, (player.getTicksLived() - lastAttack + 0.5) / swingTicks);
    }

    /** The charge is spent before the damage event, as on Paper 26.2. */
    void strike(SandboxLiving victim) {
        if (!player.server().events().allows(new PrePlayerAttackEntityEvent(player, victim))) {
            return;
        }
        float charge = charge();
        lastAttack = player.getTicksLived();
        boolean critical = charge > CHARGED && isFalling();
        double damage = player.value(Attribute.ATTACK_DAMAGE) * (0.2 + 0.8 * charge * charge) * (critical ? 1.5 : 1)
            + charge * sharpness();
        if (damage <= 0 || !victim.hurt(Hit.by(Harm.PLAYER_ATTACK, player), (float) damage)) {
            return;
        }
        if (charge > CHARGED && player.isOnGround() && !player.isSprinting()
            && player.body().getItemInMainHand().material().key().value().endsWith("_sword")) {
            sweep(victim, (float) (charge * (1 + sharpness())));
        }
        int fireAspect = player.getEquipment().level(EquipmentSlot.HAND, "fire_aspect");
        if (fireAspect > 0) {
            victim.ignite(player, 4 * fireAspect);
        }
        Weapon weapon = player.body().getItemInMainHand().get(DataComponents.WEAPON);
        Wear.apply(player, EquipmentSlot.HAND, weapon == null ? 0 : weapon.itemDamagePerAttack());
        stomach.exhaust(EXHAUSTION);
    }

    private double sharpness() {
        int level = player.getEquipment().level(EquipmentSlot.HAND, "sharpness");
        return level == 0 ? 0 : 0.5 + 0.5 * level;
    }

    private boolean isFalling() {
        return player.getFallDistance() > 0 && !player.isOnGround() && !player.isClimbing() && !player.isInWater()
            && player.effects().level(PotionEffect.BLINDNESS) == 0 && !player.isInsideVehicle()
            && !player.isSprinting();
    }

    private void sweep(SandboxLiving victim, float damage) {
        for (SandboxEntity entity : player.getWorld().entities().all()) {
            if (entity != player && entity != victim && entity.distanceTo(player) < SWEEP_RANGE
                && entity instanceof SandboxLiving bystander && victim.box(1).overlaps(entity.box(0))) {
                bystander.hurt(Hit.by(Harm.SWEEP, player), damage);
            }
        }
    }
}
