package dev.cinderdeep.players;

import org.bukkit.entity.Player;

/** Staff's leave to visit the dungeon world, and to use any command there. */
public final class BypassPermission {
    private BypassPermission() {
    }

    public static boolean isHeldBy(Player player) {
        return player.hasPermission("cinderdeep.admin.bypass");
    }
}
