package org.example.neighbours;

import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerTeleportEvent;

/** Every player has the perk, which comes back a tick after each teleport. */
public final class TempFly extends StandIn {
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onTeleport(PlayerTeleportEvent event) {
        later(1, () -> {
            event.getPlayer().setAllowFlight(true);
            event.getPlayer().setFlying(true);
        });
    }
}
