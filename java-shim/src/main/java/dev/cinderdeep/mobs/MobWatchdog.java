package dev.cinderdeep.mobs;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import java.util.ArrayDeque;
import java.util.Queue;

/** Looks at each mob about once a second, for what no event tells: gone, out of its room, or idle. */
public final class MobWatchdog {
    private static final int TICKS_A_ROUND = 20;
    /** A corpse is invalid too, and a slime's splits only after 20 ticks. */
    private static final int ROUNDS_UNTIL_GONE = 4;

    private final Events events;
    private final Mobs mobs;
    private final MobTargeting targets;
    private final Queue<TrackedMob> round = new ArrayDeque<>();
    private int ticksLeft;

    public MobWatchdog(Events events, Mobs mobs, MobTargeting targets) {
        this.events = events;
        this.mobs = mobs;
        this.targets = targets;
    }

    public void tick() {
        if (ticksLeft == 0) {
            round.addAll(mobs.all());
            ticksLeft = TICKS_A_ROUND;
        }
        for (int due = Math.ceilDiv(round.size(), ticksLeft--); due > 0; due--) {
            check(round.remove());
        }
    }

    private void check(TrackedMob mob) {
        if (!mob.entity.isValid()) {
            if (++mob.patrolsMissed >= ROUNDS_UNTIL_GONE) {
                mobs.remove(mob.entity.getUniqueId());
            }
            return;
        }
        mob.patrolsMissed = 0;
        if (mob.isSummon() && Pets.include(mob.entity, mob.mythic)) {
            // Its plugin marked it late.
            mobs.forget(mob.entity.getUniqueId(), false);
            mobs.pets().keepOut(mob.entity);
        } else if (!mob.isStill() && !mobs.mayGo(mob, mob.entity.getLocation())) {
            events.add(new Event.MobStrayed(mob.plot, mob.entity.getUniqueId()));
        } else if (mob.mythic && (mob.entity.isPersistent() || mob.entity.getRemoveWhenFarAway())) {
            // A reload of MythicMobs, or a skill that changes the level, applies the mob's own options again.
            MobSpawner.settle(mob.entity);
        } else {
            targets.rouse(mob);
        }
    }
}
