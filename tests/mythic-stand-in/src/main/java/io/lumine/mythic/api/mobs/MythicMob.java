package io.lumine.mythic.api.mobs;

import io.lumine.mythic.api.adapters.AbstractLocation;
import io.lumine.mythic.api.mobs.entities.SpawnReason;
import io.lumine.mythic.core.mobs.ActiveMob;
import org.jspecify.annotations.Nullable;

public interface MythicMob {
    String getInternalName();

    /** Null when the spawn fails or is cancelled. */
    @Nullable ActiveMob spawn(AbstractLocation location, double level);

    @Nullable ActiveMob spawn(AbstractLocation location, double level, SpawnReason reason);
}
