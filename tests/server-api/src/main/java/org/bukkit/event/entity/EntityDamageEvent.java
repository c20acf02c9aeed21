package org.bukkit.event.entity;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityDamageEvent extends EntityEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final DamageCause cause;
    private final DamageSource damageSource;
    private final Map<DamageModifier, DoubleUnaryOperator> rules;
    private final Map<DamageModifier, Double> amounts = new EnumMap<>(DamageModifier.class);
    private final Map<DamageModifier, Double> originals;
    private boolean cancelled;

    public enum DamageCause {
        BLOCK_EXPLOSION, CAMPFIRE, CONTACT, CRAMMING, CUSTOM, DRAGON_BREATH, DROWNING, DRYOUT, ENTITY_ATTACK,
        ENTITY_EXPLOSION, ENTITY_SWEEP_ATTACK, FALL, FALLING_BLOCK, FIRE, FIRE_TICK, FLY_INTO_WALL, FREEZE, HOT_FLOOR,
        KILL, LAVA, LIGHTNING, MAGIC, MELTING, POISON, PROJECTILE, SONIC_BOOM, STARVATION, SUFFOCATION, SUICIDE,
        THORNS, VOID, WITHER, WORLD_BORDER
    }

    /** In the order in which they apply. INVULNERABILITY_REDUCTION is Paper's only. */
    public enum DamageModifier {
        BASE, INVULNERABILITY_REDUCTION, BLOCKING, ARMOR, RESISTANCE, MAGIC, ABSORPTION
    }

    /** @param rules what each modifier adds to the damage that reaches it */
    public EntityDamageEvent(Entity entity, DamageCause cause, DamageSource damageSource, double damage,
        Map<DamageModifier, DoubleUnaryOperator> rules) {
        super(entity);
        this.cause = cause;
        this.damageSource = damageSource;
        this.rules = new EnumMap<>(DamageModifier.class);
        this.rules.putAll(rules);
        amounts.putAll(byTheRules(damage));
        amounts.put(DamageModifier.BASE, damage);
        originals = Map.copyOf(amounts);
    }

    private Map<DamageModifier, Double> byTheRules(double base) {
        Map<DamageModifier, Double> shares = new EnumMap<>(DamageModifier.class);
        double left = base;
        for (var rule : rules.entrySet()) {
            double share = rule.getValue().applyAsDouble(left);
            shares.put(rule.getKey(), share);
            left += share;
        }
        return shares;
    }

    public DamageCause getCause() {
        return cause;
    }

    public DamageSource getDamageSource() {
        return damageSource;
    }

    public double getDamage() {
        return getDamage(DamageModifier.BASE);
    }

    public double getDamage(DamageModifier type) {
        return amounts.getOrDefault(type, 0.0);
    }

    public boolean isApplicable(DamageModifier type) {
        return amounts.containsKey(type);
    }

    public double getOriginalDamage(DamageModifier type) {
        return originals.getOrDefault(type, 0.0);
    }

    /** Each modifier moves as its rule says, from wherever a listener left it, but never past 0. */
    public void setDamage(double damage) {
        Map<DamageModifier, Double> before = byTheRules(getDamage());
        byTheRules(damage).forEach((type, share) -> {
            double moved = getDamage(type) - before.getOrDefault(type, 0.0) + share;
            amounts.put(type, getDamage(type) > 0 ? Math.max(0, moved) : Math.min(0, moved));
        });
        amounts.put(DamageModifier.BASE, damage);
    }

    /** No other modifier follows. */
    public void setDamage(DamageModifier type, double damage) {
        if (!amounts.containsKey(type)) {
            throw new UnsupportedOperationException(type + " is not applicable to " + getEntity());
        }
        amounts.put(type, damage);
    }

    public final double getFinalDamage() {
        double sum = 0;
        for (double amount : amounts.values()) {
            sum += amount;
        }
        return sum;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancelled) {
        this.cancelled = cancelled;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
