package org.bukkit.attribute;

import static java.util.Objects.requireNonNull;

import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;

public interface Attribute extends Keyed {
    Attribute ARMOR = named("armor");
    Attribute ATTACK_DAMAGE = named("attack_damage");
    Attribute ATTACK_SPEED = named("attack_speed");
    Attribute FOLLOW_RANGE = named("follow_range");
    Attribute MAX_HEALTH = named("max_health");
    Attribute MOVEMENT_SPEED = named("movement_speed");
    Attribute SCALE = named("scale");

    private static Attribute named(String key) {
        return requireNonNull(Registry.ATTRIBUTE.get(NamespacedKey.minecraft(key)));
    }
}
