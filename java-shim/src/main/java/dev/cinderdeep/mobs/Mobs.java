package dev.cinderdeep.mobs;

import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Event.SpawnError;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.items.Items;
import dev.cinderdeep.rooms.Plots;
import dev.cinderdeep.server.Health;
import dev.cinderdeep.server.TickBudget;
import dev.cinderdeep.world.DungeonWorld;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Zombie;
import org.jspecify.annotations.Nullable;

/** The mobs of all rooms, from their spawn or adoption until they are gone. */
public final class Mobs {
    private final DungeonWorld dungeon;
    private final Events events;
    private final Plots plots;
    private final MythicMobs mythic;
    private final MobSpawner spawner;
    private final MobAdopter newcomers;
    private final Pets pets = new Pets();
    private final MobHolds holds = new MobHolds();
    private final Map<UUID, TrackedMob> tracked = new HashMap<>();
    private final Map<Integer, Set<TrackedMob>> byPlot = new HashMap<>();
    private final List<TrackedMob> followed = new ArrayList<>();
    /** The core sends it before it builds any room. */
    private double followRange;

    public Mobs(DungeonWorld dungeon, Events events, Plots plots, MythicMobs mythic, Items items) {
        this.dungeon = dungeon;
        this.events = events;
        this.plots = plots;
        this.mythic = mythic;
        this.spawner = new MobSpawner(dungeon, mythic, items);
        this.newcomers = new MobAdopter(events, plots, this, mythic);
    }

    public void setFollowRange(double blocks) {
        followRange = blocks;
    }

    public MobAdopter newcomers() {
        return newcomers;
    }

    public Pets pets() {
        return pets;
    }

    public @Nullable TrackedMob get(UUID mob) {
        return tracked.get(mob);
    }

    public Collection<TrackedMob> all() {
        return List.copyOf(tracked.values());
    }

    /** Not a copy, so no mob may come or go while it is read. */
    public Stream<TrackedMob> livingIn(int plot) {
        return in(plot).stream().filter(mob -> mob.entity.isValid());
    }

    /** Plots are used again and again, so their sets are kept until a new plot comes. */
    private Set<TrackedMob> in(int plot) {
        if (!byPlot.containsKey(plot)) {
            byPlot.values().removeIf(Set::isEmpty);
        }
        return byPlot.computeIfAbsent(plot, id -> new LinkedHashSet<>());
    }

    /** @param isSpent whether it blew itself up, which ends it as a death does */
    public void forget(UUID id, boolean isSpent) {
        TrackedMob mob = tracked.remove(id);
        if (mob != null) {
            followed.remove(mob);
            in(mob.plot).remove(mob);
            events.add(new Event.MobGone(mob.plot, id, isSpent ? null : Health.share(mob.entity)));
        }
    }

    public boolean mayGo(TrackedMob mob, @Nullable Location to) {
        return to != null && dungeon.holds(to)
                && plots.find(mob.plot).filter(plot -> plot.isInRoom(to)).isPresent();
    }

    public void tick(Core core) {
        if (!tracked.isEmpty()) {
            restoreDifficulty();
        }
        holds.tick();
        newcomers.adoptAll(core);
        for (TrackedMob mob : followed) {
            Event.MobChanged now = new Event.MobChanged(mob.plot, mob.entity.getUniqueId(), Health.share(mob.entity),
                    DungeonWorld.blockOf(mob.entity.getLocation()));
            if (!now.equals(mob.reported)) {
                mob.reported = now;
                events.add(now);
            }
        }
    }

    private void restoreDifficulty() {
        dungeon.restoreDifficulty().ifPresent(
                found -> events.add(new Event.DifficultyRestored(found.name().toLowerCase(Locale.ROOT))));
    }

    TrackedMob track(LivingEntity entity, int plot, boolean isMythic) {
        TrackedMob mob = new TrackedMob(entity, plot, isMythic);
        tracked.put(entity.getUniqueId(), mob);
        in(plot).add(mob);
        MobSpawner.settle(entity);
        if (!isMythic) {
            MobSpawner.setFollowRange(entity, followRange);
        }
        return mob;
    }

    public TickBudget.Job spawnJob(Effect.Spawn spawn) {
        return new TickBudget.Job() {
            @Override
            public int plot() {
                return spawn.plot();
            }

            @Override
            public void step() {
                restoreDifficulty();
                if (spawner.knows(spawn.creature())) {
                    spawner.create(spawn.creature(), spawn.at()).ifPresentOrElse(mob -> enlist(mob, spawn), this::fail);
                } else {
                    events.add(new Event.NotSpawned(plot(), spawn.request(), SpawnError.UNKNOWN_TYPE));
                }
            }

            @Override
            public boolean isDone() {
                return true;
            }

            @Override
            public void fail() {
                events.add(new Event.NotSpawned(plot(), spawn.request(), SpawnError.REFUSED));
            }
        };
    }

    /** Tracking comes last: if a step throws, the mob is adopted next tick like any stranger. */
    private void enlist(LivingEntity entity, Effect.Spawn spawn) {
        spawner.dress(entity, spawn.creature());
        if (spawn.glow()) {
            entity.setGlowing(true);
        }
        Event.Vitals vitals = Health.multiply(entity, spawn.health(), spawn.share());
        TrackedMob mob = track(entity, spawn.plot(), spawn.creature().mythicLevel() != null);
        mob.ordered = spawn.creature();
        Double ownRange = spawn.creature().attributes().get("follow_range");
        if (ownRange != null) {
            MobSpawner.setFollowRange(entity, ownRange);
        }
        if (spawn.followed()) {
            followed.add(mob);
        }
        events.add(new Event.Spawned(spawn.plot(), spawn.request(), entity.getUniqueId(), vitals));
    }

    /** Readies a mob that never enters the world. */
    public void warmUp() {
        Zombie mob = dungeon.world().createEntity(new Location(dungeon.world(), 0, 0, 0), Zombie.class);
        Health.multiply(mob, 2, 1);
        MobSpawner.settle(mob);
    }

    public void glow(UUID id) {
        living(id).ifPresent(mob -> mob.entity.setGlowing(true));
    }

    public void hold(Effect.Hold hold) {
        living(hold.mob()).ifPresent(mob -> holds.set(mob, hold.held(), hold.yaw()));
    }

    /** On Paper, the children of a slime that isn't aware would never be. */
    void releaseCorpse(TrackedMob mob) {
        if (mob.held) {
            holds.set(mob, false, null);
        }
    }

    public void move(UUID id, Effect.Spot to) {
        living(id).ifPresent(mob -> {
            mob.entity.leaveVehicle();
            mob.entity.eject();
            mob.entity.setFallDistance(0);
            mob.entity.teleport(dungeon.locate(to));
        });
    }

    public void remove(UUID id) {
        TrackedMob mob = tracked.get(id);
        if (mob != null) {
            if (mob.mythic) {
                mythic.remove(id);
            }
            mob.entity.remove();
            forget(id, false);
        }
    }

    public void removeAll(int plot) {
        List.copyOf(in(plot)).forEach(mob -> remove(mob.entity.getUniqueId()));
    }

    /** Setting the health of a corpse would raise it. */
    public Optional<TrackedMob> living(UUID id) {
        return Optional.ofNullable(tracked.get(id)).filter(mob -> mob.entity.isValid());
    }
}
