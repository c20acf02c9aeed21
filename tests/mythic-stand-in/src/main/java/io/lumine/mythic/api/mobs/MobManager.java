package io.lumine.mythic.api.mobs;

import java.util.Optional;

/** As in the real one, getActiveMob is not here: it is only on the runtime class. */
public interface MobManager {
    Optional<MythicMob> getMythicMob(String name);
}
