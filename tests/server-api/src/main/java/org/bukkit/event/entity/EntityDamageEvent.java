package org.bukkit.event.entity;

import java.util.function.DoubleUnaryOperator;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityDamageEvent extends EntityEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final DamageCause cause;
    private final DamageSource damageSource;
    private final DoubleUnaryOperator reductions;
    private final boolean blocked;
    private double damage;
    private boolean cancelled;

    public enum DamageCause {
        BLOCK_EXPLOSION, CAMPFIRE, CONTACT, CRAMMING, CUSTOM, DRAGON_BREATH, DROWNING, DRYOUT, ENTITY_ATTACK,
        ENTITY_EXPLOSION, ENTITY_SWEEP_ATTACK, FALL, FALLING_BLOCK, FIRE, FIRE_TICK, FLY_INTO_WALL, FREEZE, HOT_FLOOR,
        KILL, LAVA, LIGHTNING, MAGIC, MELTING, POISON, PROJECTILE, SONIC_BOOM, STARVATION, SUFFOCATION, SUICIDE,
        THORNS, VOID, WITHER, WORLD_BORDER
    }

    public enum DamageModifier { BLOCKING }

    public EntityDamageEvent(Entity entity, DamageCause cause, DamageSource damageSource, double damage,
        DoubleUnaryOperator reductions, boolean blocked) {
        super(entity);
        this.cause = cause;
        this.damageSource = damageSource;
        this.damage = damage;
        this.reductions = reductions;
        this.blocked = blocked;
    }

    public DamageCause getCause() {
        return cause;
    }

    public DamageSource getDamageSource() {
        return damageSource;
    }

    public double getDamage() {
        return damage;
    }

    public double getDamage(DamageModifier type) {
        return blocked ? -damage : 0;
    }

    public void setDamage(double damage) {
        this.damage = damage;
    }

    public final double getFinalDamage() {
        return blocked ? 0 : reductions.applyAsDouble(damage);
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
