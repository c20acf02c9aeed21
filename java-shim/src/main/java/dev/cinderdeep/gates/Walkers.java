package dev.cinderdeep.gates;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.entity.Player;

/** Tells who has walked since they joined. A login plugin holds a player still until they have typed their password. */
final class Walkers {
    private static final double A_FEW_STEPS = 2;
    /** Between two looks. More is a teleport, such as a login plugin's to the spawn. */
    private static final double LONGEST_STRIDE = 3;

    private final Map<UUID, Trail> trails = new HashMap<>();

    private record Trail(Location end, double length) { }

    void follow(Player player) {
        if (!hasWalked(player)) {
            trails.merge(player.getUniqueId(), new Trail(player.getLocation(), 0), (before, now) -> {
                double stride = Math.hypot(now.end.getX() - before.end.getX(), now.end.getZ() - before.end.getZ());
                return new Trail(now.end, before.length + (stride <= LONGEST_STRIDE ? stride : 0));
            });
        }
    }

    boolean hasWalked(Player player) {
        Trail trail = trails.get(player.getUniqueId());
        return trail != null && trail.length >= A_FEW_STEPS;
    }

    void forget(UUID player) {
        trails.remove(player);
    }
}
