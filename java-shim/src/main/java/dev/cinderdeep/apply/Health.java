package dev.cinderdeep.apply;

import dev.cinderdeep.bridge.Event;
import java.util.List;
import java.util.Objects;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.LivingEntity;
import org.bukkit.inventory.EquipmentSlotGroup;

/** Health, always set from the maximum read back: the server caps it silently, and throws above it. */
final class Health {
    private static final NamespacedKey MULTIPLIER =
            Objects.requireNonNull(NamespacedKey.fromString("cinderdeep:health"));

    private Health() {
    }

    static AttributeInstance maximum(LivingEntity entity) {
        return Objects.requireNonNull(entity.getAttribute(Attribute.MAX_HEALTH));
    }

    static double share(LivingEntity entity) {
        return entity.getHealth() / maximum(entity).getValue();
    }

    static void heal(LivingEntity entity, double share) {
        if (!entity.isDead()) {
            double maximum = maximum(entity).getValue();
            entity.setHealth(Math.min(maximum, entity.getHealth() + share * maximum));
        }
    }

    /** Replaces our earlier multiplier, if any, and fills the mob's health. */
    static Event.Vitals multiply(LivingEntity mob, double multiplier) {
        AttributeInstance maximum = maximum(mob);
        for (AttributeModifier modifier : List.copyOf(maximum.getModifiers())) {
            if (modifier.getKey().equals(MULTIPLIER)) {
                maximum.removeModifier(modifier);
            }
        }
        double natural = maximum.getValue();
        maximum.addModifier(new AttributeModifier(MULTIPLIER, multiplier - 1,
                AttributeModifier.Operation.MULTIPLY_SCALAR_1, EquipmentSlotGroup.ANY));
        mob.setHealth(maximum.getValue());
        return new Event.Vitals(natural, maximum.getValue());
    }
}
