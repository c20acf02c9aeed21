package dev.cinderdeep.sandbox.combat;

import dev.cinderdeep.sandbox.entity.SandboxLiving;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.potion.PotionEffect;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;

/** What each of the damage event's modifiers takes off the damage that reaches it. */
final class Reductions {
    private static final int MOST_POINTS = 20;
    private static final float POINTS_FOR_ALL = 25;

    private Reductions() {
    }

    static Map<DamageModifier, DoubleUnaryOperator> of(SandboxLiving victim, Hit hit, float alreadyTaken,
        boolean blocked) {
        Harm harm = hit.harm();
        int resistance = harm.is("bypasses_resistance") ? 0 : victim.effects().level(PotionEffect.RESISTANCE);
        int protection = harm.is("bypasses_enchantments") || harm.is("bypasses_invulnerability") ? 0
            : Wear.ARMOUR.stream().mapToInt(slot -> victim.getEquipment().level(slot, "protection")).sum();
        return Map.of(
            // A hit that listeners lowered to under the last one isn't reduced by it at all.
            DamageModifier.INVULNERABILITY_REDUCTION, left -> (float) left < alreadyTaken ? 0 : -alreadyTaken,
            DamageModifier.BLOCKING, left -> blocked ? -left : 0,
            DamageModifier.ARMOR, left -> harm.is("bypasses_armor") ? 0 : afterArmour(victim, (float) left) - left,
            DamageModifier.RESISTANCE, left -> -left * Math.min(1, 0.2 * resistance),
            DamageModifier.MAGIC, left -> -left * Math.min(MOST_POINTS, protection) / POINTS_FOR_ALL,
            DamageModifier.ABSORPTION, left -> -Math.clamp(left, 0, victim.getAbsorptionAmount()));
    }

    private static float afterArmour(SandboxLiving victim, float amount) {
        float armour = (float) Math.floor(victim.value(Attribute.ARMOR));
        float pierced = amount / (2 + (float) victim.value(Attribute.ARMOR_TOUGHNESS) / 4);
        return amount * (1 - Math.min(MOST_POINTS, Math.max(armour - pierced, armour / 5)) / POINTS_FOR_ALL);
    }
}
