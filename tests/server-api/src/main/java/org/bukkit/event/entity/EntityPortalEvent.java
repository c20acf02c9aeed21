package org.bukkit.event.entity;

import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.event.HandlerList;
import org.jspecify.annotations.Nullable;

public class EntityPortalEvent extends EntityTeleportEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public EntityPortalEvent(Entity entity, Location from, @Nullable Location to) {
        super(entity, from, to);
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
