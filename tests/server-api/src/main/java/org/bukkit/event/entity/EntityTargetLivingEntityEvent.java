package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.jspecify.annotations.Nullable;

public class EntityTargetLivingEntityEvent extends EntityTargetEvent {
    public EntityTargetLivingEntityEvent(Entity entity, @Nullable Entity target, TargetReason reason) {
        super(entity, target, reason);
    }

    @Override
    public @Nullable LivingEntity getTarget() {
        return (LivingEntity) super.getTarget();
    }
}
