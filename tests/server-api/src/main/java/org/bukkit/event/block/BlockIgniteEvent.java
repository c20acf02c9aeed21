package org.bukkit.event.block;

import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.jspecify.annotations.Nullable;

public class BlockIgniteEvent extends BlockEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final @Nullable Entity ignitingEntity;
    private boolean cancelled;

    public BlockIgniteEvent(Block block, @Nullable Entity ignitingEntity) {
        super(block);
        this.ignitingEntity = ignitingEntity;
    }

    public @Nullable Entity getIgnitingEntity() {
        return ignitingEntity;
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
