package dev.cinderdeep.paper;

import org.bukkit.entity.Entity;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;

/** Why an entity spawned, which Paper saves with it. */
public final class PaperSpawns {
    private PaperSpawns() {
    }

    public static boolean isAvailable() {
        try {
            Entity.class.getMethod("getEntitySpawnReason");
            return true;
        } catch (NoSuchMethodException e) {
            return false;
        }
    }

    public static SpawnReason reasonOf(Entity entity) {
        return entity.getEntitySpawnReason();
    }
}
