package dev.cinderdeep.server;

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
public final class Health {
    private static final NamespacedKey MULTIPLIER = Keys.ours("health");

    private Health() {
    }

    public static AttributeInstance maximum(LivingEntity entity) {
        return Objects.requireNonNull(entity.getAttribute(Attribute.MAX_HEALTH));
    }

    /** Health is a float, so this makes a full mob's share exactly 1. */
    public static double share(LivingEntity entity) {
        return entity.getHealth() / (float) maximum(entity).getValue();
    }

    public static void heal(LivingEntity entity, double amount) {
        set(entity, entity.getHealth() + amount);
    }

    public static void set(LivingEntity entity, double health) {
        if (!entity.isDead() && health > 0) {
            entity.setHealth(Math.min(maximum(entity).getValue(), health));
        }
    }

    /** Replaces our earlier multiplier, if any, and leaves the mob this share of its health. */
    public static Event.Vitals multiply(LivingEntity mob, double multiplier, double share) {
        AttributeInstance maximum = maximum(mob);
        modify(maximum, MULTIPLIER, 0, AttributeModifier.Operation.MULTIPLY_SCALAR_1);
        double natural = maximum.getValue();
        modify(maximum, MULTIPLIER, multiplier - 1, AttributeModifier.Operation.MULTIPLY_SCALAR_1);
        if (mob.getHealth() > 0) {
            mob.setHealth(maximum.getValue() * Math.min(1, share));
        }
        return new Event.Vitals(natural, maximum.getValue());
    }

    /** Sets the modifier of this key, as adding a key twice throws. An amount of 0 leaves none. */
    public static void modify(AttributeInstance attribute, NamespacedKey key, double amount,
            AttributeModifier.Operation how) {
        List.copyOf(attribute.getModifiers()).stream().filter(modifier -> modifier.getKey().equals(key))
                .forEach(attribute::removeModifier);
        if (amount != 0) {
            attribute.addModifier(new AttributeModifier(key, amount, how, EquipmentSlotGroup.ANY));
        }
    }
}
