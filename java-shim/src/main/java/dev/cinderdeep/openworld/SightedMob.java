package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import org.bukkit.entity.Mob;
import org.jspecify.annotations.Nullable;

/** A mob of the open world that the core has been told of. */
final class SightedMob {
    final Mob entity;
    final Event.Sighting sighting;
    ReportedPosition reported;
    Effect.Look look = MobLooks.PLAIN;
    /** As we left it. */
    @Nullable String name;
    /** On the last round. */
    boolean foundDead;

    SightedMob(Mob entity, Event.Sighting sighting) {
        this.entity = entity;
        this.sighting = sighting;
        this.name = entity.getCustomName();
        this.reported = new ReportedPosition(sighting.world(), sighting.at());
    }
}
