package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.hooks.PlaceholderApi;
import dev.cinderdeep.paper.PaperSpawns;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.server.TickBudget;
import dev.cinderdeep.world.DungeonWorld;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.Set;
import java.util.UUID;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.entity.Tameable;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** The mobs outside the dungeons, from their sighting until they are lost. */
public final class OpenWorld {
    private static final int ROUND_TICKS = 100;
    /** A report costs more in the exchange than here, where the budget can see it. */
    private static final int MOST_REPORTS_A_TICK = 50;

    private final Plugin plugin;
    private final DungeonWorld dungeon;
    private final Events events;
    private final TickBudget budget;
    private final MobLooks looks;
    private final PlayerTracker players;
    private final boolean reasonsAreSaved = PaperSpawns.isAvailable();
    private final RoundRobin<SightedMob> mobs = new RoundRobin<>(ROUND_TICKS);
    private final RemovedMobs removed = new RemovedMobs();
    /** One queue, so that players come before mobs, and offspring before the loss of their parent. */
    private final Queue<Runnable> reports = new LinkedList<>();
    /** Those that still have their look after a switching off. */
    private final Queue<SightedMob> dismissed = new LinkedList<>();
    /** The looks that wait for time in a tick, oldest first. */
    private final SequencedMap<UUID, Effect.Look> ordered = new LinkedHashMap<>();
    private final List<SightedMob> bared = new ArrayList<>();
    private Set<String> ignored = Set.of();
    private boolean on;

    public OpenWorld(Plugin plugin, DungeonWorld dungeon, Events events, TickBudget budget, MobLooks looks,
            PlaceholderApi placeholders) {
        this.plugin = plugin;
        this.dungeon = dungeon;
        this.events = events;
        this.budget = budget;
        this.looks = looks;
        this.players = new PlayerTracker(events, placeholders);
    }

    public boolean isOn() {
        return on;
    }

    /** Whether any loaded mob may have a look. */
    boolean isAtWork() {
        return on || !dismissed.isEmpty();
    }

    public boolean knows(UUID mob) {
        return mobs.get(mob) != null;
    }

    public @Nullable LivingEntity find(UUID id) {
        SightedMob mob = mobs.get(id);
        return mob == null ? null : mob.entity;
    }

    /** Whether the core wants to be asked about this mob's hits, and hits on it. */
    public boolean fights(@Nullable UUID id) {
        if (id == null) {
            return false;
        }
        SightedMob mob = mobs.get(id);
        return mob == null ? removed.contains(id) : mob.look.fights();
    }

    public boolean isMythic(UUID id) {
        SightedMob mob = mobs.get(id);
        return mob != null && mob.sighting.mythic() != null;
    }

    double experienceFactor(UUID id) {
        SightedMob mob = mobs.get(id);
        return mob == null ? 1 : mob.look.experience();
    }

    public void watch(Effect.WatchWorld watch) {
        on = watch.on();
        ignored = Set.copyOf(watch.ignored());
        players.reset(watch.placeholder());
        if (on) {
            plugin.getServer().getOnlinePlayers().forEach(this::notice);
            for (World world : plugin.getServer().getWorlds()) {
                world.getEntities().forEach(entity -> notice(entity, null, null));
            }
        } else {
            reports.clear();
            ordered.clear();
            bared.clear();
            removed.clear();
            dismissed.addAll(mobs.takeAll());
        }
    }

    public void level(Effect.Level level) {
        if (knows(level.mob())) {
            ordered.put(level.mob(), level.look());
        }
    }

    private void dress(Map.Entry<UUID, Effect.Look> order) {
        SightedMob mob = mobs.get(order.getKey());
        if (mob != null && !mob.entity.isDead()) {
            mob.look = order.getValue();
            events.add(new Event.Levelled(order.getKey(), looks.put(mob.entity, mob.look)));
            mob.name = mob.entity.getCustomName();
        }
    }

    /** After the budget's other work, on what is left of it. */
    public void tick() {
        if (!isAtWork()) {
            return;
        }
        removed.tick();
        players.tick();
        mobs.nextShift().forEach(this::visit);
        while (!bared.isEmpty()) {
            dressAgain(bared.removeLast());
        }
        while (!ordered.isEmpty()) {
            Steps.attempt(plugin, () -> dress(ordered.pollFirstEntry()));
            if (!budget.hasTimeToSpare()) {
                break;
            }
        }
        int done = 0;
        while (takeStep() && ++done < MOST_REPORTS_A_TICK) {
            if (!budget.hasTimeToSpare()) {
                return;
            }
        }
    }

    private boolean takeStep() {
        SightedMob mob = dismissed.poll();
        Runnable step = mob == null ? reports.poll() : () -> undress(mob.entity);
        if (step != null) {
            Steps.attempt(plugin, step);
        }
        return step != null;
    }

    /** No unload event comes at a shutdown, so this is the last chance before the save. */
    public void stop() {
        watch(new Effect.WatchWorld(false, List.of(), null));
        while (!dismissed.isEmpty()) {
            takeStep();
        }
    }

    void notice(Player player) {
        reports.add(() -> players.lookAt(player));
    }

    PlayerTracker players() {
        return players;
    }

    /** It is looked at later, as MythicMobs doesn't know its own mobs yet, nor has an NPC's plugin marked it. */
    void notice(Entity entity, @Nullable String reason, @Nullable UUID parent) {
        if (entity instanceof Mob mob && !dungeon.holds(mob)) {
            reports.add(() -> sight(mob, reason, parent));
        }
    }

    private void sight(Mob entity, @Nullable String reason, @Nullable UUID parent) {
        if (!entity.isValid()) {
            return;
        }
        UUID id = entity.getUniqueId();
        SightedMob known = mobs.get(id);
        if (known == null) {
            // A copy of a levelled mob comes with its look.
            looks.takeOff(entity);
        }
        String kind = entity.getType().getKey().getKey();
        Event.MythicType mythic = looks.mythicType(entity);
        // One that loses its AI later is only stunned.
        boolean isStatue = known == null && !entity.hasAI();
        if (isStatue || isSpared(entity) || mythic == null && ignored.contains(kind)) {
            release(entity);
            return;
        }
        ReportedPosition where = ReportedPosition.of(entity);
        SightedMob mob = new SightedMob(entity, new Event.Sighting(kind, mythic, where.world(), where.at(),
                known == null ? orSaved(reason, entity) : known.sighting.reason(),
                known == null ? parent : known.sighting.parent()));
        if (known != null) {
            mob.look = known.look;
        }
        mobs.put(id, mob);
        events.add(new Event.Sighted(id, mob.sighting));
    }

    private @Nullable String orSaved(@Nullable String reason, Mob mob) {
        return reason == null && reasonsAreSaved ? PaperSpawns.reasonOf(mob).name() : reason;
    }

    private boolean isSpared(Mob mob) {
        return dungeon.holds(mob) || mob instanceof Tameable pet && pet.isTamed() || mob.hasMetadata("NPC");
    }

    /** Also catches what fires no event. A corpse gets one more round, as a slime's has yet to split. */
    private void visit(SightedMob mob) {
        if (mob.entity.isDead()) {
            if (mob.foundDead) {
                lose(mob.entity);
            }
            mob.foundDead = true;
        } else if (isSpared(mob.entity)) {
            release(mob.entity);
        } else {
            if (!Objects.equals(mob.name, mob.entity.getCustomName())) {
                // A health bar has put back the name that it saw, which may be an old label or none.
                bared.add(mob);
            }
            ReportedPosition where = ReportedPosition.of(mob.entity);
            if (where.isFarFrom(mob.reported)) {
                mob.reported = where;
                events.add(new Event.Roamed(mob.entity.getUniqueId(), where.world(), where.at()));
            }
        }
    }

    /** For a mob that is gone. */
    void lose(Entity entity) {
        SightedMob mob = forget(entity.getUniqueId());
        if (mob != null && mob.look.fights()) {
            removed.add(entity.getUniqueId());
        }
    }

    /** For a mob that is about to be saved and unloaded. */
    void unload(Entity entity) {
        lose(entity);
        Steps.attempt(plugin, () -> looks.takeOff(entity));
    }

    /** For a mob that stays, but is no longer ours to level. */
    void release(Entity entity) {
        forget(entity.getUniqueId());
        undress(entity);
    }

    /** If a health bar has its name, the label comes back in a moment, and is taken off then. */
    private void undress(Entity entity) {
        looks.takeOff(entity);
        if (LookTag.isOn(entity) && plugin.isEnabled()) {
            plugin.getServer().getScheduler().runTaskLater(plugin, () -> {
                if (!knows(entity.getUniqueId())) {
                    MobLooks.forgetCoveredLabel(entity);
                    looks.takeOff(entity);
                }
            }, 2 * ROUND_TICKS);
        }
    }

    private @Nullable SightedMob forget(UUID id) {
        ordered.remove(id);
        SightedMob mob = mobs.remove(id);
        if (mob != null) {
            reports.add(() -> events.add(new Event.Lost(id)));
        }
        return mob;
    }

    /** For a mob that may be about to be stored in something. If it is still there next tick, it has its look back. */
    void bare(Entity entity) {
        looks.takeOff(entity);
        dressNextTick(entity);
    }

    /** For a mob that may be about to die. */
    void hideLabel(Entity entity) {
        MobLooks.hideLabel(entity);
        dressNextTick(entity);
    }

    private void dressNextTick(Entity entity) {
        SightedMob mob = mobs.get(entity.getUniqueId());
        if (mob != null) {
            bared.add(mob);
        }
    }

    private void dressAgain(SightedMob then) {
        SightedMob mob = mobs.get(then.entity.getUniqueId());
        if (mob != null && mob.entity.isValid()) {
            looks.put(mob.entity, mob.look);
            mob.name = mob.entity.getCustomName();
        }
    }
}
