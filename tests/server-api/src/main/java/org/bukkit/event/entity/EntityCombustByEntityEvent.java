package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class EntityCombustByEntityEvent extends EntityCombustEvent {
    private final Entity combuster;

    public EntityCombustByEntityEvent(Entity combuster, Entity entity) {
        super(entity);
        this.combuster = combuster;
    }

    public Entity getCombuster() {
        return combuster;
    }
}
