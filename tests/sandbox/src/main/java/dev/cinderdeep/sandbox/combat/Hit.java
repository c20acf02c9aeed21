package dev.cinderdeep.sandbox.combat;

import dev.cinderdeep.sandbox.entity.SandboxEntity;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/** Where damage comes from: an arrow is the direct entity, and its archer the causing one. */
public record Hit(Harm harm, @Nullable SandboxEntity direct, @Nullable SandboxEntity causing) implements DamageSource {
    public static Hit of(Harm harm) {
        return new Hit(harm, null, null);
    }

    public static Hit by(Harm harm, SandboxEntity attacker) {
        return new Hit(harm, attacker, attacker);
    }

    @Override
    public @Nullable Entity getCausingEntity() {
        return causing;
    }

    @Override
    public @Nullable Entity getDirectEntity() {
        return direct;
    }

    @Override
    public DamageType getDamageType() {
        return harm;
    }
}
