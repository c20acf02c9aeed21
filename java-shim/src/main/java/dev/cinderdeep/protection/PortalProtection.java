package dev.cinderdeep.protection;

import dev.cinderdeep.world.DungeonWorld;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.player.PlayerPortalEvent;
import org.bukkit.event.player.PlayerTeleportEvent;

/** Shuts the portals of the dungeon world. They have events of their own, which no listener for teleports hears. */
public record PortalProtection(DungeonWorld dungeon) implements Listener {
    @EventHandler
    public void onPortal(PlayerPortalEvent event) {
        if (dungeon.holds(event.getPlayer())) {
            event.setCancelled(true);
        }
    }

    @EventHandler
    public void onEntityPortal(EntityPortalEvent event) {
        if (dungeon.holds(event.getEntity())) {
            event.setCancelled(true);
        }
    }

    @EventHandler
    public void onGateway(PlayerTeleportEvent event) {
        if (event.getCause() == PlayerTeleportEvent.TeleportCause.END_GATEWAY && dungeon.holds(event.getPlayer())) {
            event.setCancelled(true);
        }
    }
}
