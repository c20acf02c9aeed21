package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.jspecify.annotations.Nullable;

public class EntityTargetEvent extends EntityEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private @Nullable Entity target;
    private final TargetReason reason;
    private boolean cancelled;

    public enum TargetReason {
        CLOSEST_ENTITY, CLOSEST_PLAYER, COLLISION, CUSTOM, DEFEND_VILLAGE, FOLLOW_LEADER, FORGOT_TARGET,
        OWNER_ATTACKED_TARGET, PIG_ZOMBIE_TARGET, RANDOM_TARGET, REINFORCEMENT_TARGET, TARGET_ATTACKED_ENTITY,
        TARGET_ATTACKED_NEARBY_ENTITY, TARGET_ATTACKED_OWNER, TARGET_DIED, TEMPT, UNKNOWN
    }

    public EntityTargetEvent(Entity entity, @Nullable Entity target, TargetReason reason) {
        super(entity);
        this.target = target;
        this.reason = reason;
    }

    public @Nullable Entity getTarget() {
        return target;
    }

    public void setTarget(@Nullable Entity target) {
        this.target = target;
    }

    public TargetReason getReason() {
        return reason;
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
