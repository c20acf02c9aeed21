package io.lumine.mythic.bukkit.events;

import io.lumine.mythic.core.mobs.ActiveMob;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

public final class MythicMobDespawnEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();

    private final ActiveMob mob;

    public MythicMobDespawnEvent(ActiveMob mob) {
        this.mob = mob;
    }

    public ActiveMob getMob() {
        return mob;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
