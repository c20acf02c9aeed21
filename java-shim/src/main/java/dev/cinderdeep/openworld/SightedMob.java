package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Effect;
import java.util.UUID;
import org.bukkit.entity.Mob;
import org.jspecify.annotations.Nullable;

/** A mob of the open world that the core has been told of. */
final class SightedMob {
    final Mob entity;
    final UUID id;
    final @Nullable String reason;
    final @Nullable UUID parent;
    final Wounds wounds = new Wounds();
    boolean isMythic;
    ReportedPosition reported;
    /** A trip through a portal gives it another, and takes its transient modifiers. */
    int entityId;
    Effect.Look look = Looks.PLAIN;
    /** The last that other plugins have heard of. */
    Effect.@Nullable Rank proposal;
    /** On the last round. */
    boolean foundDead;

    SightedMob(Mob entity, @Nullable String reason, @Nullable UUID parent) {
        this.entity = entity;
        this.id = entity.getUniqueId();
        this.reason = reason;
        this.parent = parent;
        this.reported = ReportedPosition.of(entity);
    }
}
