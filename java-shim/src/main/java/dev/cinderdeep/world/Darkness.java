package dev.cinderdeep.world;

import dev.cinderdeep.server.Steps;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

/** Keeps the dungeon world dark, as drowned don't attack by day, even under a roof. */
public final class Darkness {
    private static final long MIDNIGHT = 18_000;
    private static final int TICKS_A_ROUND = 20;

    private final Plugin plugin;
    private final World world;
    private int ticks;

    public Darkness(Plugin plugin, DungeonWorld dungeon) {
        this.plugin = plugin;
        this.world = dungeon.world();
    }

    public static boolean fills(World world) {
        return world.getTime() == MIDNIGHT || world.hasStorm() && world.isThundering();
    }

    public void tick() {
        if (ticks++ % TICKS_A_ROUND == 0) {
            Steps.attempt(plugin, this::restore);
        }
    }

    /** Paper 26 can give all worlds one clock, which isn't ours to set. Thunder is as dark, and is a world's own. */
    private void restore() {
        boolean ownsClock = world.getFullTime() != plugin.getServer().getWorlds().getFirst().getFullTime();
        if (ownsClock && world.getTime() != MIDNIGHT) {
            world.setTime(MIDNIGHT);
        }
        boolean needsThunder = !ownsClock || world.getTime() != MIDNIGHT;
        if (world.hasStorm() != needsThunder || world.isThundering() != needsThunder) {
            world.setStorm(needsThunder);
            world.setThundering(needsThunder);
        }
    }
}
