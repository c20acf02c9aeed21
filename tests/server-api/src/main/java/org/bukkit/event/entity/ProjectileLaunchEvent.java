package org.bukkit.event.entity;

import org.bukkit.entity.Projectile;

public class ProjectileLaunchEvent extends EntitySpawnEvent {
    public ProjectileLaunchEvent(Projectile entity) {
        super(entity);
    }

    @Override
    public Projectile getEntity() {
        return (Projectile) super.getEntity();
    }
}
