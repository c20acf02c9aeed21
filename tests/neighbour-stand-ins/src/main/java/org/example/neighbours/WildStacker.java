package org.example.neighbours;

import com.bgsoftware.wildstacker.api.events.EntityStackEvent;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.CreatureSpawnEvent;

/** Merges a tick after the spawn, unless its event is cancelled. */
public final class WildStacker extends StandIn {
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void onSpawn(CreatureSpawnEvent event) {
        later(1, () -> twinOf(event.getEntity()).filter(twin -> isAllowed(new EntityStackEvent(twin)))
            .ifPresent(twin -> event.getEntity().remove()));
    }
}
