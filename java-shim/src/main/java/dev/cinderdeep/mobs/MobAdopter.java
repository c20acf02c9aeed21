package dev.cinderdeep.mobs;

import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.rooms.Plots;
import dev.cinderdeep.server.Health;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import org.bukkit.entity.LivingEntity;

/** Scales and reports the mobs that turn up in a room unasked: a skill's summons, a slime's children. */
public final class MobAdopter {
    private final Events events;
    private final Plots plots;
    private final Mobs mobs;
    private final MythicMobs mythic;
    private final Queue<LivingEntity> noticed = new ArrayDeque<>();

    MobAdopter(Events events, Plots plots, Mobs mobs, MythicMobs mythic) {
        this.events = events;
        this.plots = plots;
        this.mobs = mobs;
        this.mythic = mythic;
    }

    /** Notes a spawn event. It is looked at next tick, as no plugin knows its own mobs or pets before then. */
    public void notice(LivingEntity mob) {
        noticed.add(mob);
    }

    /** A mob whose adoption throws leaves the others for the next tick. */
    public void adoptAll(Core core) {
        for (int left = noticed.size(); left > 0; left--) {
            LivingEntity mob = noticed.remove();
            if (mobs.get(mob.getUniqueId()) == null && mob.isValid()) {
                plots.around(mob.getLocation()).ifPresentOrElse(plot -> adopt(mob, plot.id(), core), mob::remove);
            }
        }
    }

    private void adopt(LivingEntity mob, int plot, Core core) {
        UUID id = mob.getUniqueId();
        Optional<String> mythicType = mythic.typeOf(id);
        boolean isMythic = mythicType.isPresent();
        if (Pets.include(mob, isMythic)) {
            mobs.pets().keepOut(mob);
            return;
        }
        if (isMythic) {
            // First, as it undoes what tracking sets.
            mythic.setLevel(mob, core.newcomerLevel(plot));
        }
        mobs.track(mob, plot, isMythic);
        Event.Vitals vitals = Health.multiply(mob, core.newcomerHealth(plot, isMythic), 1);
        String kind = mythicType.orElseGet(() -> mob.getType().getKey().getKey());
        events.add(new Event.Appeared(plot, id, kind, isMythic, vitals));
    }
}
