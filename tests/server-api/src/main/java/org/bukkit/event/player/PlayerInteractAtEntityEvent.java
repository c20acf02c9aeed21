package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.EquipmentSlot;

/** On Paper 26.2 it shares its parent's handlers, and is the only event of a click. */
public class PlayerInteractAtEntityEvent extends PlayerInteractEntityEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public PlayerInteractAtEntityEvent(Player player, Entity rightClicked, EquipmentSlot hand) {
        super(player, rightClicked, hand);
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
