package dev.cinderdeep.players;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.entity.Player;

/** Our own teleports, which the protection of the rooms lets through. */
public final class Teleports {
    /** A server may nudge the destination a little; a plugin that redirects it moves it much further. */
    private static final double TOLERANCE_SQUARED = 4;

    private final Set<UUID> underWay = new HashSet<>();

    public boolean isOurs(Player player) {
        return underWay.contains(player.getUniqueId());
    }

    /** Returns whether the player is now there. */
    boolean move(Player player, Location to) {
        underWay.add(player.getUniqueId());
        try {
            // Sleeping, riding, being ridden or looking through a mob's eyes each defeat a teleport.
            if (player.isSleeping()) {
                player.wakeup(true);
            }
            player.leaveVehicle();
            player.eject();
            if (player.getGameMode() == GameMode.SPECTATOR) {
                player.setSpectatorTarget(null);
            }
            boolean arrived = player.teleport(to.clone()) && player.getWorld().equals(to.getWorld())
                    && player.getLocation().distanceSquared(to) <= TOLERANCE_SQUARED;
            if (arrived) {
                player.setFallDistance(0);
            }
            return arrived;
        } finally {
            underWay.remove(player.getUniqueId());
        }
    }
}
