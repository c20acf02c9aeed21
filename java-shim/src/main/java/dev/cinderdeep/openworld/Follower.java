package dev.cinderdeep.openworld;

import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Display;
import org.bukkit.entity.Mob;
import org.jspecify.annotations.Nullable;

/**
 * A display that floats over a mob, and is never saved. It is no passenger: that would be saved with the mob, and would
 * keep it from despawning, teleporting and using portals.
 */
final class Follower<T extends Display> {
    static final int TICKS_BETWEEN_MOVES = 2;
    /** Another plugin may refuse or remove every display. */
    private static final int MOVES_BETWEEN_SPAWNS = 20;

    private final Class<T> type;
    private final Consumer<T> setUp;
    private @Nullable T display;
    private @Nullable Location place;
    private int movesToNextSpawn;

    Follower(Class<T> type, Consumer<T> setUp) {
        this.type = type;
        this.setUp = setUp;
    }

    /** It doesn't give away a mob that is invisible. */
    void moveOver(Mob mob, double blocks) {
        if (!mob.isValid() || mob.isInvisible()) {
            remove();
            return;
        }
        World world = mob.getWorld();
        Location feet = mob.getLocation();
        Location wanted = new Location(world, feet.getX(), feet.getY() + mob.getHeight() + blocks, feet.getZ());
        if (display != null && display.isValid() && display.getWorld().equals(world)) {
            if (!wanted.equals(place)) {
                display.teleport(wanted);
            }
        } else if (--movesToNextSpawn < 0) {
            remove();
            movesToNextSpawn = MOVES_BETWEEN_SPAWNS;
            display = world.spawn(wanted, type, false, created -> {
                created.setPersistent(false);
                created.setBillboard(Display.Billboard.CENTER);
                // As long as a client takes to move a mob.
                created.setTeleportDuration(TICKS_BETWEEN_MOVES + 1);
                setUp.accept(created);
            });
        }
        place = wanted;
    }

    /** After a change to what its set-up reads. */
    void setUpAgain() {
        if (display != null) {
            setUp.accept(display);
        }
    }

    void remove() {
        if (display != null) {
            display.remove();
            display = null;
        }
        movesToNextSpawn = 0;
    }
}
