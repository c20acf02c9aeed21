package org.bukkit.event.player;

import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

public class PlayerTeleportEvent extends PlayerMoveEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final TeleportCause cause;

    public enum TeleportCause {
        CHORUS_FRUIT, COMMAND, DISMOUNT, ENDER_PEARL, END_GATEWAY, END_PORTAL, EXIT_BED, NETHER_PORTAL, PLUGIN,
        SPECTATE, UNKNOWN
    }

    public PlayerTeleportEvent(Player player, Location from, Location to, TeleportCause cause) {
        super(player, from, to);
        this.cause = cause;
    }

    public TeleportCause getCause() {
        return cause;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
