package dev.cinderdeep.mobs;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import org.bukkit.entity.LivingEntity;
import org.jspecify.annotations.Nullable;

/** A mob of a room, with what was last reported about it. */
public final class TrackedMob {
    final LivingEntity entity;
    final int plot;
    final boolean mythic;
    /** Null for a summon, which never pays. */
    Effect.@Nullable Creature ordered;
    Event.@Nullable MobChanged reported;
    int patrolsMissed;
    boolean held;

    TrackedMob(LivingEntity entity, int plot, boolean mythic) {
        this.entity = entity;
        this.plot = plot;
        this.mythic = mythic;
    }

    public LivingEntity entity() {
        return entity;
    }

    public int plot() {
        return plot;
    }

    public boolean isSummon() {
        return ordered == null;
    }

    /** A nest, a totem or an NPC. */
    boolean isStill() {
        return ordered != null && ordered.still();
    }

    public boolean dropsItems() {
        return ordered != null && ordered.dropsItems();
    }

    public boolean dropsExperience() {
        return ordered != null && ordered.dropsExperience();
    }

    public boolean isMythic() {
        return mythic;
    }
}
