package dev.cinderdeep.sandbox.combat;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import net.kyori.adventure.key.Key;
import net.minestom.server.MinecraftServer;
import net.minestom.server.registry.RegistryKey;
import org.bukkit.NamespacedKey;
import org.bukkit.damage.DamageType;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;

/** The ways to be hurt that the sandbox knows, each one of vanilla's damage types. */
public enum Harm implements DamageType {
    MOB_ATTACK(DamageCause.ENTITY_ATTACK),
    PLAYER_ATTACK(DamageCause.ENTITY_ATTACK),
    SWEEP(DamageCause.ENTITY_SWEEP_ATTACK),
    ARROW(DamageCause.PROJECTILE),
    TRIDENT(DamageCause.PROJECTILE),
    EXPLOSION(DamageCause.ENTITY_EXPLOSION),
    SONIC_BOOM(DamageCause.SONIC_BOOM),
    ON_FIRE(DamageCause.FIRE_TICK),
    FALL(DamageCause.FALL),
    ENDER_PEARL(DamageCause.FALL),
    MAGIC(DamageCause.MAGIC),
    INDIRECT_MAGIC(DamageCause.MAGIC),
    POISON(DamageCause.POISON),
    WITHER(DamageCause.WITHER),
    GENERIC(DamageCause.CUSTOM),
    OUT_OF_WORLD(DamageCause.VOID),
    GENERIC_KILL(DamageCause.KILL);

    private final DamageCause cause;

    Harm(DamageCause cause) {
        this.cause = cause;
    }

    DamageCause cause() {
        return cause;
    }

    Key key() {
        Harm type = this == POISON ? MAGIC : this == SWEEP ? PLAYER_ATTACK : this;
        return Key.key(type.name().toLowerCase(Locale.ROOT));
    }

    @Override
    public NamespacedKey getKey() {
        return NamespacedKey.minecraft(key().value());
    }

    /** Whether the type is in one of vanilla's damage type tags, such as {@code bypasses_armor}. */
    public boolean is(String tag) {
        return requireNonNull(MinecraftServer.getDamageTypeRegistry().getTag(Key.key(tag)), tag)
            .contains(RegistryKey.unsafeOf(key()));
    }
}
