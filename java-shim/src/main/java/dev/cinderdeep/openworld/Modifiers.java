package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.paper.PaperAttributes;
import dev.cinderdeep.server.Health;
import dev.cinderdeep.server.Keys;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.attribute.AttributeModifier.Operation;
import org.bukkit.entity.LivingEntity;
import org.bukkit.inventory.EquipmentSlotGroup;

/** A look's speed, size and knockback, as modifiers that are never saved. Spigot has no such thing. */
final class Modifiers {
    private static final NamespacedKey SHARE = Keys.ours("level_share");
    private static final NamespacedKey ADDITION = Keys.ours("level_addition");

    private final Lacks lacks;
    private final boolean areAvailable = PaperAttributes.isAvailable();

    Modifiers(Lacks lacks) {
        this.lacks = lacks;
    }

    void replace(LivingEntity mob, Effect.Look before, Effect.Look look) {
        if (areAvailable) {
            replace(mob, SHARE, Operation.MULTIPLY_SCALAR_1, before.shares(), look.shares());
            replace(mob, ADDITION, Operation.ADD_NUMBER, before.additions(), look.additions());
        } else if (!look.shares().isEmpty() || !look.additions().isEmpty()) {
            lacks.report(Event.Lack.TRANSIENT_MODIFIERS);
        }
    }

    private static void replace(LivingEntity mob, NamespacedKey key, Operation how, Map<String, Double> before,
            Map<String, Double> wanted) {
        Set<String> names = new HashSet<>(before.keySet());
        names.addAll(wanted.keySet());
        for (String name : names) {
            Keys.lookUp(Registry.ATTRIBUTE, name).map(mob::getAttribute).ifPresent(attribute -> {
                double asked = wanted.getOrDefault(name, 0.0);
                double amount = name.equals("scale") ? growthThatFits(mob, attribute, asked) : asked;
                Health.modify(attribute, key, 0, how);
                if (amount != 0) {
                    PaperAttributes.addTransient(attribute,
                            new AttributeModifier(key, amount, how, EquipmentSlotGroup.ANY));
                }
            });
        }
    }

    /** A mob that grew into a block would suffocate. */
    private static double growthThatFits(LivingEntity mob, AttributeInstance scale, double wanted) {
        double present = scale.getModifiers().stream().filter(modifier -> modifier.getKey().equals(SHARE))
                .mapToDouble(AttributeModifier::getAmount).sum();
        double safe = Math.max(0, present);
        return wanted <= safe || PaperAttributes.hasRoomToGrow(mob, (1 + wanted) / (1 + present)) ? wanted : safe;
    }
}
