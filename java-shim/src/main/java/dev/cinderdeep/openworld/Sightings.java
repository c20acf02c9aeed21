package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.paper.PaperSpawns;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.server.TickBudget;
import dev.cinderdeep.world.DungeonWorld;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.Set;
import java.util.UUID;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Tameable;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Tells the core of each mob that comes, moves or goes. */
final class Sightings {
    /** A report costs more in the exchange than here, where the budget can see it. */
    private static final int MOST_REPORTS_A_TICK = 25;
    /** Mobs that come faster than there is time for are left to a census. */
    private static final int MOST_WAITING = 20_000;
    /** As many as the core remembers. */
    private static final int SUMMONS_REMEMBERED = 4096;

    private final Plugin plugin;
    private final DungeonWorld dungeon;
    private final Events events;
    private final TickBudget budget;
    private final SightedMobs mobs;
    private final SiteReader sites;
    private final Looks looks;
    private final boolean reasonsAreSaved = PaperSpawns.isAvailable();
    /** One queue, so that players come before mobs, and offspring before the loss of their parent. */
    private final Queue<Runnable> reports = new LinkedList<>();
    private final Census census = new Census();
    private final SequencedMap<UUID, Effect.Rank> summoned = new LinkedHashMap<>();
    private Set<String> ignored = Set.of();
    private int reportsLeft;
    private boolean hasMissedSome;

    Sightings(Plugin plugin, DungeonWorld dungeon, Events events, TickBudget budget, SightedMobs mobs,
            SiteReader sites, Looks looks) {
        this.plugin = plugin;
        this.dungeon = dungeon;
        this.events = events;
        this.budget = budget;
        this.mobs = mobs;
        this.sites = sites;
        this.looks = looks;
    }

    /** Has every loaded mob reported, also those that were before. */
    void start(List<String> ignoredKinds) {
        ignored = Set.copyOf(ignoredKinds);
        restartCensus();
    }

    private void restartCensus() {
        census.restart(plugin.getServer().getWorlds().stream().filter(it -> !it.equals(dungeon.world())).toList());
    }

    void stop() {
        reports.clear();
        summoned.clear();
        census.restart(List.of());
    }

    void enqueue(Runnable report) {
        reports.add(report);
    }

    /** It is looked at later, as MythicMobs doesn't know its own mobs yet, nor has an NPC's plugin marked it. */
    void notice(Entity entity, @Nullable String reason, @Nullable UUID parent) {
        if (!(entity instanceof Mob mob) || dungeon.holds(mob)) {
            return;
        }
        if (reports.size() < MOST_WAITING) {
            reports.add(() -> sight(mob, reason, parent));
        } else {
            hasMissedSome = true;
        }
    }

    /** Its offspring may be waiting to be reported, and must come first. */
    void noticeRemoval(Mob mob) {
        if (mobs.get(mob.getUniqueId()) != null) {
            reports.add(() -> lose(mob));
        }
    }

    void sightSummoned(Mob mob, Effect.Rank rank) {
        summoned.put(mob.getUniqueId(), rank);
        if (summoned.size() > SUMMONS_REMEMBERED) {
            summoned.pollFirstEntry();
        }
        sight(mob, null, null);
    }

    /** Waits for the last switching off to be done, which would undo a new look. */
    void tick() {
        reportsLeft = MOST_REPORTS_A_TICK;
        budget.repeat(() -> !looks.isDismissing() && takeStep() && reportsLeft > 0);
    }

    private boolean takeStep() {
        Runnable report = reports.poll();
        if (report != null) {
            Steps.attempt(plugin, report);
            return true;
        }
        if (hasMissedSome) {
            hasMissedSome = false;
            restartCensus();
        }
        return census.step(entity -> {
            if (entity instanceof Mob mob) {
                sight(mob, null, null);
            }
        });
    }

    private void sight(Mob entity, @Nullable String reason, @Nullable UUID parent) {
        // An unloaded world's mobs may still call themselves valid.
        if (!entity.isValid() || plugin.getServer().getWorld(entity.getWorld().getUID()) != entity.getWorld()) {
            return;
        }
        SightedMob known = mobs.get(entity.getUniqueId());
        if (known != null && known.entity != entity) {
            // It was unloaded and is back, before the round had missed it.
            lose(known.entity);
            known = null;
        }
        if (known == null) {
            // A copy of a marked mob comes with its marks.
            looks.marks().takeOff(entity);
        }
        String kind = entity.getType().getKey().getKey();
        Event.MythicType mythic = looks.marks().mythicType(entity);
        Effect.Rank given = summoned.get(entity.getUniqueId());
        // One that loses its AI later is only stunned.
        boolean isStatue = known == null && !entity.hasAI();
        if (isSpared(entity) || given == null && (isStatue || mythic == null && ignored.contains(kind))) {
            release(entity);
            return;
        }
        SightedMob mob = known == null ? new SightedMob(entity, orSaved(reason, entity), parent) : known;
        // An unload that was called off has taken its marks too.
        if (known != null && (hasTravelled(mob) || mob.look.outline() || mob.look.mythicLevel() != null)) {
            looks.renew(mob);
        }
        mob.isMythic = mythic != null;
        mob.reported = ReportedPosition.of(entity);
        mob.entityId = entity.getEntityId();
        mobs.add(mob);
        reportsLeft--;
        events.add(new Event.Sighted(mob.id, new Event.Sighting(kind, mythic, sites.of(entity), mob.reason, mob.parent,
                sites.senses(Effect.Sense.EQUIPMENT) ? ShownEquipment.filledSlots(entity) : List.of(), given)));
    }

    private @Nullable String orSaved(@Nullable String reason, Mob mob) {
        return reason == null && reasonsAreSaved ? PaperSpawns.reasonOf(mob).name() : reason;
    }

    private boolean isSpared(Mob mob) {
        return dungeon.holds(mob) || mob instanceof Tameable pet && pet.isTamed() || mob.hasMetadata("NPC")
                || SummonsTag.isOn(mob);
    }

    private static boolean hasTravelled(SightedMob mob) {
        return mob.entityId != mob.entity.getEntityId()
                || !mob.reported.world().equals(mob.entity.getWorld().getName());
    }

    /** Catches what fires no event, and the unloaded, of which there may be thousands in one tick. */
    void visitShift() {
        mobs.nextShift().forEach(this::visit);
    }

    private void visit(SightedMob mob) {
        if (mob.entity.isDead()) {
            // A corpse gets one more round, as a slime's has yet to split.
            if (mob.foundDead || mob.entity.getHealth() > 0) {
                lose(mob.entity);
            }
            mob.foundDead = true;
        } else if (!mob.entity.isValid() || isSpared(mob.entity)) {
            release(mob.entity);
        } else if (hasTravelled(mob)) {
            notice(mob.entity, null, null);
        } else {
            ReportedPosition where = ReportedPosition.of(mob.entity);
            if (where.isFarFrom(mob.reported)) {
                mob.reported = where;
                events.add(new Event.Roamed(mob.id, where.at()));
            }
        }
    }

    /** For a mob that is gone. */
    void lose(Entity entity) {
        SightedMob mob = mobs.get(entity.getUniqueId());
        if (mob != null && mob.entity == entity) {
            mobs.remove(mob);
            looks.forget(mob);
            reportsLeft--;
            events.add(new Event.Lost(mob.id));
        }
    }

    void loseAllIn(World world) {
        census.skip(world);
        world.getEntities().forEach(this::lose);
    }

    /** For a mob that stays, but is no longer ours to level. */
    void release(Entity entity) {
        SightedMob mob = mobs.get(entity.getUniqueId());
        if (mob != null) {
            looks.takeOff(mob);
            lose(mob.entity);
        }
    }
}
