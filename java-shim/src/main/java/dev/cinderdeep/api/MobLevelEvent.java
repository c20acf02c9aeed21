package dev.cinderdeep.api;

import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/**
 * A mob of the open world is about to get a level: after it spawns or loads, and whenever the settings give it another.
 * Cancelling leaves the mob with no level. A change holds until the next such event.
 */
public final class MobLevelEvent extends Event implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final LivingEntity entity;
    private int level;
    private boolean elite;
    private boolean cancelled;

    public MobLevelEvent(LivingEntity entity, int level, boolean elite) {
        this.entity = entity;
        this.level = level;
        this.elite = elite;
    }

    public LivingEntity getEntity() {
        return entity;
    }

    public int getLevel() {
        return level;
    }

    /** @throws IllegalArgumentException unless it is from 1 to {@value MobLevel#HIGHEST} */
    public void setLevel(int level) {
        if (level < 1 || level > MobLevel.HIGHEST) {
            throw new IllegalArgumentException("A level is from 1 to " + MobLevel.HIGHEST + ", not " + level);
        }
        this.level = level;
    }

    public boolean isElite() {
        return elite;
    }

    public void setElite(boolean elite) {
        this.elite = elite;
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
