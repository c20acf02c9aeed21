package org.example.neighbours;

import org.bukkit.GameMode;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerChangedWorldEvent;

/** Sets a world's game mode a tick after the arrival, for operators too. Every world but the first is creative. */
public final class Multiverse extends StandIn {
    @EventHandler(priority = EventPriority.MONITOR)
    public void onWorldChange(PlayerChangedWorldEvent event) {
        Player player = event.getPlayer();
        boolean isHome = player.getWorld().equals(getServer().getWorlds().getFirst());
        later(1, () -> player.setGameMode(isHome ? GameMode.SURVIVAL : GameMode.CREATIVE));
    }
}
