package dev.cinderdeep.apply;

import org.bukkit.entity.Player;

/** Staff's leave to visit the dungeon world, and to use any command there. */
public final class Bypass {
    private Bypass() {
    }

    public static boolean isHeldBy(Player player) {
        return player.hasPermission("cinderdeep.admin.bypass");
    }
}
