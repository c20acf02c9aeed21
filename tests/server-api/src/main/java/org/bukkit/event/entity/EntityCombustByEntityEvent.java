package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class EntityCombustByEntityEvent extends EntityCombustEvent {
    public EntityCombustByEntityEvent(Entity entity) {
        super(entity);
    }
}
