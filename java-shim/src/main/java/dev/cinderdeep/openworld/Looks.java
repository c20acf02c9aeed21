package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.server.TickBudget;
import dev.cinderdeep.service.ApiEvents;
import dev.cinderdeep.service.PublishedState;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** Puts the core's looks on mobs, once other plugins have had their say, and takes them off. */
final class Looks {
    static final Effect.Look PLAIN =
            new Effect.Look(null, null, Map.of(), Map.of(), Map.of(), false, false, null, null);

    private final Plugin plugin;
    private final Events events;
    private final TickBudget budget;
    private final SightedMobs mobs;
    private final Parts parts;
    private final ApiEvents apiEvents;
    /** The looks that wait for time in a tick, oldest first. */
    private final SequencedMap<UUID, Effect.Look> ordered = new LinkedHashMap<>();
    /** Those that still have their look after a switching off. */
    private final Queue<SightedMob> dismissed = new ArrayDeque<>();

    /** All that shows a look. */
    record Parts(Marks marks, Modifiers modifiers, ShownEquipment equipment, Glows glows, Labels labels,
            PublishedState published) { }

    Looks(Plugin plugin, Events events, TickBudget budget, SightedMobs mobs, Parts parts) {
        this.plugin = plugin;
        this.events = events;
        this.budget = budget;
        this.mobs = mobs;
        this.parts = parts;
        this.apiEvents = new ApiEvents(plugin.getServer());
    }

    Marks marks() {
        return parts.marks;
    }

    void order(UUID mob, Effect.Look look) {
        if (mobs.get(mob) != null) {
            ordered.put(mob, look);
        }
    }

    /** Puts its look on again in a moment, unless a newer one is waiting. */
    void renew(SightedMob mob) {
        // The proposal is the last one heard of, so that no one hears of an earlier one again.
        if (Objects.equals(mob.proposal, mob.look.proposal())) {
            ordered.putIfAbsent(mob.id, mob.look);
        }
    }

    /** For a mob that may be about to be stored in something. If it stays, it gets its marks back. */
    void bare(Entity entity) {
        SightedMob mob = mobs.get(entity.getUniqueId());
        if (parts.marks.takeOffOurs(entity) && mob != null) {
            renew(mob);
        }
    }

    void dismiss(List<SightedMob> all) {
        ordered.clear();
        dismissed.addAll(all);
    }

    boolean isDismissing() {
        return !dismissed.isEmpty();
    }

    void finishDismissing() {
        while (isDismissing()) {
            takeStep();
        }
    }

    void tick() {
        budget.repeat(this::takeStep);
    }

    private boolean takeStep() {
        if (isDismissing()) {
            Steps.attempt(plugin, () -> takeOff(dismissed.remove()));
        } else if (!ordered.isEmpty()) {
            Steps.attempt(plugin, () -> follow(ordered.pollFirstEntry()));
        }
        return isDismissing() || !ordered.isEmpty();
    }

    private void follow(Map.Entry<UUID, Effect.Look> order) {
        SightedMob mob = mobs.get(order.getKey());
        // Paper saves a mob some time after its unload event, and it isn't valid meanwhile. A listener may have tamed
        // the mob, or disabled us.
        if (mob != null && mob.entity.isValid() && isAllowed(mob, order.getValue()) && mobs.get(mob.id) == mob) {
            put(mob, order.getValue());
        }
    }

    private boolean isAllowed(SightedMob mob, Effect.Look look) {
        Effect.Rank proposal = look.proposal();
        Effect.Rank heard = mob.proposal;
        mob.proposal = proposal;
        if (proposal == null || proposal.equals(heard)) {
            return true;
        }
        Effect.Rank ruled = apiEvents.propose(mob.entity, proposal);
        boolean stands = Objects.equals(ruled, look.rank());
        if (!stands) {
            events.add(new Event.Overruled(mob.id, proposal, ruled));
        }
        return stands;
    }

    private void put(SightedMob mob, Effect.Look look) {
        Effect.Look before = mob.look;
        mob.look = look;
        parts.published.setRank(mob.id, look.rank());
        parts.marks.put(mob.entity, look.outline(), look.mythicLevel());
        parts.modifiers.replace(mob.entity, before, look);
        parts.equipment.update(mob);
        parts.glows.update(mob);
        parts.labels.update(mob);
    }

    void takeOff(SightedMob mob) {
        if (mob.entity.isDead()) {
            forget(mob);
        } else {
            put(mob, PLAIN);
        }
    }

    /** For a mob that is gone, and so is left as it is. */
    void forget(SightedMob mob) {
        ordered.remove(mob.id);
        parts.published.setRank(mob.id, null);
        parts.marks.forget(mob.id);
        parts.equipment.forget(mob.id);
        parts.glows.forget(mob.id);
        parts.labels.forget(mob.id);
    }
}
