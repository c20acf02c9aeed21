package org.bukkit.event.player;

import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

public class PlayerBucketFillEvent extends PlayerBucketEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public PlayerBucketFillEvent(Player player, Block block) {
        super(player, block);
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
