package org.example.neighbours;

import org.bukkit.entity.LivingEntity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.entity.CreatureSpawnEvent;
import uk.antiperson.stackmob.events.StackSpawnEvent;

/** Takes a mob up a tick after its spawn, unless its event is cancelled, and then merges it. */
public final class StackMob extends StandIn {
    @EventHandler
    public void onSpawn(CreatureSpawnEvent event) {
        LivingEntity mob = event.getEntity();
        later(1, () -> {
            if (isAllowed(new StackSpawnEvent(mob))) {
                twinOf(mob).ifPresent(twin -> mob.remove());
            }
        });
    }
}
