package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityRegainHealthEvent extends EntityEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private double amount;
    private final RegainReason regainReason;
    private boolean cancelled;

    public enum RegainReason {
        CUSTOM, EATING, ENDER_CRYSTAL, MAGIC, MAGIC_REGEN, REGEN, SATIATED, WITHER, WITHER_SPAWN
    }

    public EntityRegainHealthEvent(Entity entity, double amount, RegainReason regainReason) {
        super(entity);
        this.amount = amount;
        this.regainReason = regainReason;
    }

    public double getAmount() {
        return amount;
    }

    public void setAmount(double amount) {
        this.amount = amount;
    }

    public RegainReason getRegainReason() {
        return regainReason;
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
