package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityTransformEvent extends EntityEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final List<Entity> transformedEntities;
    private final TransformReason transformReason;
    private boolean cancelled;

    public enum TransformReason {
        CURED, DROWNED, FROZEN, INFECTION, LIGHTNING, METAMORPHOSIS, PIGLIN_ZOMBIFIED, SHEARED, SPLIT, UNKNOWN
    }

    public EntityTransformEvent(Entity entity, List<Entity> transformedEntities, TransformReason transformReason) {
        super(entity);
        this.transformedEntities = transformedEntities;
        this.transformReason = transformReason;
    }

    public List<Entity> getTransformedEntities() {
        return transformedEntities;
    }

    public TransformReason getTransformReason() {
        return transformReason;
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
