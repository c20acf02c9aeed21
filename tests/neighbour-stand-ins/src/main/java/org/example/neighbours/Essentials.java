package org.example.neighbours;

import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;

/** Every player has /god, in every world. */
public final class Essentials extends StandIn {
    @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
    public void onDamage(EntityDamageEvent event) {
        event.setCancelled(event.getEntity() instanceof Player);
    }
}
