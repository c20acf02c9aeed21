package dev.cinderdeep.openworld;

import dev.cinderdeep.server.TickBudget;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.ItemDisplay;
import org.bukkit.entity.Mob;
import org.bukkit.inventory.ItemStack;

/** The glowing star over each elite that has a player near. */
final class Glows {
    private static final int ROUND_TICKS = 20;
    private static final int MOST_STARS = 128;
    private static final double SIGHT_SQUARED = 32 * 32;
    /** Clear of a name and a label. */
    private static final double BLOCKS_OVER_HEAD = 1.1;

    private final TickBudget budget;
    private final RoundRobin<SightedMob> elites = new RoundRobin<>(ROUND_TICKS);
    private final RoundRobin<Star> stars = new RoundRobin<>(Follower.TICKS_BETWEEN_MOVES);

    private record Star(Mob mob, Follower<ItemDisplay> display) {
        void move() {
            display.moveOver(mob, BLOCKS_OVER_HEAD);
        }
    }

    Glows(TickBudget budget) {
        this.budget = budget;
    }

    void update(SightedMob mob) {
        if (mob.look.glow()) {
            elites.put(mob.id, mob);
        } else {
            forget(mob.id);
        }
    }

    void forget(UUID mob) {
        elites.remove(mob);
        putOut(mob);
    }

    void tick() {
        stars.takeTurns(budget, Star::move);
        elites.takeTurns(budget, this::review);
    }

    private void review(SightedMob mob) {
        if (!hasPlayerNear(mob.entity)) {
            putOut(mob.id);
        } else if (stars.get(mob.id) == null && stars.size() < MOST_STARS) {
            stars.put(mob.id, new Star(mob.entity, new Follower<>(ItemDisplay.class, display -> {
                display.setItemStack(new ItemStack(Material.NETHER_STAR));
                display.setItemDisplayTransform(ItemDisplay.ItemDisplayTransform.GROUND);
                display.setGlowing(true);
            })));
        }
    }

    private static boolean hasPlayerNear(Mob mob) {
        Location at = mob.getLocation();
        return mob.isValid() && mob.getTrackedBy().stream().anyMatch(player ->
                player.getWorld().equals(mob.getWorld()) && player.getLocation().distanceSquared(at) <= SIGHT_SQUARED);
    }

    private void putOut(UUID mob) {
        Star star = stars.remove(mob);
        if (star != null) {
            star.display.remove();
        }
    }
}
