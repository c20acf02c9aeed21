package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

public class PlayerArmorStandManipulateEvent extends PlayerInteractEntityEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public PlayerArmorStandManipulateEvent(Player player, Entity rightClicked) {
        super(player, rightClicked);
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
