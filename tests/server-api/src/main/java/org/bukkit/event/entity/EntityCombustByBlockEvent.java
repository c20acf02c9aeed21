package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class EntityCombustByBlockEvent extends EntityCombustEvent {
    public EntityCombustByBlockEvent(Entity entity) {
        super(entity);
    }
}
