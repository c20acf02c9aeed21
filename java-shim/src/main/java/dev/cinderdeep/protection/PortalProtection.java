package dev.cinderdeep.protection;

import static dev.cinderdeep.protection.Cancel.cancelIf;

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
        cancelIf(dungeon.holds(event.getPlayer()), event);
    }

    @EventHandler
    public void onEntityPortal(EntityPortalEvent event) {
        cancelIf(dungeon.holds(event.getEntity()), event);
    }

    @EventHandler
    public void onGateway(PlayerTeleportEvent event) {
        cancelIf(event.getCause() == PlayerTeleportEvent.TeleportCause.END_GATEWAY
                && dungeon.holds(event.getPlayer()), event);
    }
}
