package dev.cinderdeep.combat;

import dev.cinderdeep.bridge.Swing;
import dev.cinderdeep.bridge.SwingKind;
import dev.cinderdeep.server.Keys;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.Registry;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;
import org.bukkit.potion.PotionEffectType;
import org.jspecify.annotations.Nullable;

/** Reads how a player dealt a hit. */
public final class Swings {
    private static final double FULL_DRAW_SPEED = 3;
    /** The share of its damage that a blow has with no charge at all. The rest grows with the charge's square. */
    private static final double UNCHARGED_SHARE = 0.2;
    private static final double TICKS_A_SECOND = 20;

    private final PotionEffectType blindness = Keys.lookUp(Registry.EFFECT, "blindness").orElseThrow();
    private @Nullable Windup latest;

    private record Windup(UUID player, int age, double charge) { }

    /** From 26.1.2 on, Paper empties the attack indicator before the damage event. */
    public void noteCharge(Player player) {
        latest = new Windup(player.getUniqueId(), player.getTicksLived(), player.getAttackCooldown());
    }

    Swing of(EntityDamageEvent event) {
        if (!(event.getDamageSource().getCausingEntity() instanceof Player player)) {
            return Swing.NONE;
        }
        if (event.getDamageSource().getDirectEntity() instanceof AbstractArrow arrow) {
            double draw = Math.min(1, arrow.getVelocity().length() / FULL_DRAW_SPEED);
            return new Swing(SwingKind.ARROW, draw);
        }
        if (event.getCause() == DamageCause.ENTITY_ATTACK) {
            SwingKind kind = isFalling(player) ? SwingKind.FALLING : SwingKind.MELEE;
            return new Swing(kind, charge(player, event));
        }
        // Only a charged blow sweeps, and it has emptied the indicator by now.
        boolean sweeps = event.getCause() == DamageCause.ENTITY_SWEEP_ATTACK;
        return new Swing(sweeps ? SwingKind.SWEEP : SwingKind.OTHER, 1);
    }

    private double charge(Player player, EntityDamageEvent event) {
        if (latest != null && latest.player.equals(player.getUniqueId()) && latest.age == player.getTicksLived()) {
            return latest.charge;
        }
        double shown = player.getAttackCooldown();
        double full = value(player, Attribute.ATTACK_DAMAGE);
        if (shown * TICKS_A_SECOND >= value(player, Attribute.ATTACK_SPEED) || full <= 0) {
            return shown;
        }
        // The indicator was emptied in this very tick, perhaps for this blow. The blow's own damage still tells.
        double share = event.getOriginalDamage(DamageModifier.BASE) / full;
        return Math.sqrt(Math.clamp((share - UNCHARGED_SHARE) / (1 - UNCHARGED_SHARE), 0, 1));
    }

    /** The game's conditions for a critical hit, but for the charge. */
    private boolean isFalling(Player player) {
        return player.getFallDistance() > 0 && !player.isOnGround() && !player.isClimbing() && !player.isInWater()
                && !player.hasPotionEffect(blindness) && !player.isInsideVehicle() && !player.isSprinting();
    }

    private static double value(Player player, Attribute attribute) {
        return Objects.requireNonNull(player.getAttribute(attribute)).getValue();
    }
}
