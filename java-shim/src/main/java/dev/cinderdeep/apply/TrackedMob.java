package dev.cinderdeep.apply;

import org.bukkit.entity.LivingEntity;

/** A mob of a room, with what was last reported about it. */
public final class TrackedMob {
    final LivingEntity entity;
    final int plot;
    final boolean mythic;
    double reportedShare = 1;
    int patrolsMissed;

    TrackedMob(LivingEntity entity, int plot, boolean mythic) {
        this.entity = entity;
        this.plot = plot;
        this.mythic = mythic;
    }

    public int plot() {
        return plot;
    }

    public boolean isMythic() {
        return mythic;
    }
}
