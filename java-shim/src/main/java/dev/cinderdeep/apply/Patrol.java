package dev.cinderdeep.apply;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Queue;
import org.bukkit.Location;
import org.bukkit.entity.Mob;

/** Looks at each mob about once a second, for what no event tells: gone, out of its room, or idle. */
public final class Patrol {
    private static final int TICKS_A_ROUND = 20;
    /** A corpse is invalid too, and a slime's splits only after 20 ticks. */
    private static final int ROUNDS_UNTIL_GONE = 4;

    private final Events events;
    private final Mobs mobs;
    private final Visitors visitors;
    private final Queue<TrackedMob> round = new ArrayDeque<>();
    private int ticksLeft;

    public Patrol(Events events, Mobs mobs, Visitors visitors) {
        this.events = events;
        this.mobs = mobs;
        this.visitors = visitors;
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
        Location at = mob.entity.getLocation();
        if (!mobs.mayGo(mob, at)) {
            events.add(new Event.MobStrayed(mob.plot, mob.entity.getUniqueId()));
        } else if (!mob.mythic && mob.entity instanceof Mob hunter && hunter.getTarget() == null) {
            // Spiders in the light, endermen and wolves would never start the fight.
            visitors.standingIn(mob.plot).filter(player -> player.getWorld().equals(at.getWorld()))
                    .min(Comparator.comparingDouble(player -> player.getLocation().distanceSquared(at)))
                    .ifPresent(hunter::setTarget);
        }
    }
}
