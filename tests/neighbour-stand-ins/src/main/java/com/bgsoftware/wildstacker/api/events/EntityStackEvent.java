package com.bgsoftware.wildstacker.api.events;

import org.bukkit.entity.LivingEntity;
import org.example.neighbours.CancellableEvent;

public final class EntityStackEvent extends CancellableEvent {
    private final LivingEntity mob;

    public record StackedEntity(LivingEntity getLivingEntity) {
    }

    public EntityStackEvent(LivingEntity mob) {
        this.mob = mob;
    }

    public StackedEntity getEntity() {
        return new StackedEntity(mob);
    }
}
