package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.world.DungeonWorld;
import org.bukkit.entity.Entity;

/** Where the core was told that someone is. */
record ReportedPosition(String world, Effect.Pos at) {
    private static final int BLOCKS_WORTH_TELLING = 4;

    static ReportedPosition of(Entity entity) {
        return new ReportedPosition(entity.getWorld().getName(), DungeonWorld.blockOf(entity.getLocation()));
    }

    boolean isFarFrom(ReportedPosition other) {
        double east = at.x() - other.at.x();
        double up = at.y() - other.at.y();
        double south = at.z() - other.at.z();
        return !world.equals(other.world)
                || east * east + up * up + south * south >= BLOCKS_WORTH_TELLING * BLOCKS_WORTH_TELLING;
    }
}
