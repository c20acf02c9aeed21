package org.bukkit.event.entity;

import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.potion.PotionEffect;
import org.jspecify.annotations.Nullable;

public class EntityPotionEffectEvent extends EntityEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final @Nullable PotionEffect oldEffect;
    private final @Nullable PotionEffect newEffect;
    private final Cause cause;
    private boolean cancelled;

    public enum Cause {
        AREA_EFFECT_CLOUD, ARROW, COMMAND, DEATH, EXPIRATION, FOOD, MILK, PLUGIN, TOTEM, UNKNOWN
    }

    public EntityPotionEffectEvent(LivingEntity entity, @Nullable PotionEffect oldEffect,
        @Nullable PotionEffect newEffect, Cause cause) {
        super(entity);
        this.oldEffect = oldEffect;
        this.newEffect = newEffect;
        this.cause = cause;
    }

    public Cause getCause() {
        return cause;
    }

    public @Nullable PotionEffect getOldEffect() {
        return oldEffect;
    }

    public @Nullable PotionEffect getNewEffect() {
        return newEffect;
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
