package dev.cinderdeep.openworld;

import java.util.List;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.jspecify.annotations.Nullable;

/** The mobs that the core knows. */
final class SightedMobs {
    private static final int ROUND_TICKS = 100;

    private final RoundRobin<SightedMob> present = new RoundRobin<>(ROUND_TICKS);
    private final RemovedMobs removed = new RemovedMobs();

    @Nullable SightedMob get(UUID id) {
        return present.get(id);
    }

    /** Null unless it has a rank. */
    @Nullable SightedMob ranked(@Nullable Entity entity) {
        SightedMob mob = entity instanceof Mob ? present.get(entity.getUniqueId()) : null;
        return mob == null || mob.look.rank() == null ? null : mob;
    }

    boolean fights(UUID id) {
        SightedMob mob = present.get(id);
        return mob == null ? removed.contains(id) : mob.look.rank() != null;
    }

    void add(SightedMob mob) {
        present.put(mob.id, mob);
    }

    /** With a rank, it still fights for a while. */
    void remove(SightedMob mob) {
        present.remove(mob.id);
        if (mob.look.rank() != null) {
            removed.add(mob.id);
        }
    }

    List<SightedMob> nextShift() {
        return present.nextShift();
    }

    List<SightedMob> takeAll() {
        removed.clear();
        return present.takeAll();
    }

    void tick() {
        removed.tick();
    }
}
