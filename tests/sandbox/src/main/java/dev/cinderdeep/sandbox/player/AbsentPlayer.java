package dev.cinderdeep.sandbox.player;

import java.util.UUID;
import org.bukkit.OfflinePlayer;
import org.bukkit.Server;

/** Someone who was offline when a plugin asked for them. */
public record AbsentPlayer(Server server, UUID getUniqueId) implements OfflinePlayer {
    @Override
    public boolean isOnline() {
        return server.getPlayer(getUniqueId) != null;
    }
}
