package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityExplodeEvent extends EntityEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Location location;
    private final List<Block> blockList;
    private boolean cancelled;

    public EntityExplodeEvent(Entity entity, Location location, List<Block> blockList) {
        super(entity);
        this.location = location;
        this.blockList = blockList;
    }

    public Location getLocation() {
        return location;
    }

    public List<Block> blockList() {
        return blockList;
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
