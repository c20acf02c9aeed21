package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.server.TickBudget;
import dev.cinderdeep.world.DungeonWorld;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.util.RayTraceResult;
import org.jspecify.annotations.Nullable;

/** Finds the mob with a rank that each player looks at. */
final class Gazes {
    private static final int ROUND_TICKS = 10;
    private static final double REACH = 24;
    private static final double AIM_SLACK = 0.3;

    private final DungeonWorld dungeon;
    private final Events events;
    private final TickBudget budget;
    private final SightedMobs mobs;
    private final Labels labels;
    private final RoundRobin<Gaze> gazes = new RoundRobin<>(ROUND_TICKS);

    private record Gaze(Player player, @Nullable UUID mob) { }

    Gazes(DungeonWorld dungeon, Events events, TickBudget budget, SightedMobs mobs, Labels labels) {
        this.dungeon = dungeon;
        this.events = events;
        this.budget = budget;
        this.mobs = mobs;
        this.labels = labels;
    }

    void follow(Player player) {
        if (gazes.get(player.getUniqueId()) == null) {
            gazes.put(player.getUniqueId(), new Gaze(player, null));
        }
    }

    void forget(UUID player) {
        gazes.remove(player);
    }

    void clear() {
        gazes.takeAll();
    }

    void tick() {
        gazes.takeTurns(budget, this::review);
    }

    private void review(Gaze last) {
        SightedMob mob = dungeon.holds(last.player) ? null : seenBy(last.player);
        UUID id = mob == null ? null : mob.id;
        if (mob != null) {
            labels.showLookedAt(mob);
        }
        if (!Objects.equals(id, last.mob)) {
            gazes.put(last.player.getUniqueId(), new Gaze(last.player, id));
            events.add(new Event.Gazed(last.player.getUniqueId(), id));
        }
    }

    private @Nullable SightedMob seenBy(Player player) {
        Location eye = player.getEyeLocation();
        RayTraceResult hit = player.getWorld().rayTraceEntities(eye, eye.getDirection(), REACH, AIM_SLACK,
                entity -> mobs.ranked(entity) != null && entity.isValid());
        SightedMob mob = hit == null ? null : mobs.ranked(hit.getHitEntity());
        return mob != null && !mob.entity.isInvisible() && player.hasLineOfSight(mob.entity) ? mob : null;
    }
}
