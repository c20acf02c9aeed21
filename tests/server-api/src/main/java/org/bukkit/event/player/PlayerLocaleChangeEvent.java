package org.bukkit.event.player;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

public class PlayerLocaleChangeEvent extends PlayerEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final String locale;

    public PlayerLocaleChangeEvent(Player player, String locale) {
        super(player);
        this.locale = locale;
    }

    public String getLocale() {
        return locale;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
