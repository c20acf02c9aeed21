package com.sk89q.worldguard;

import com.sk89q.worldedit.world.World;
import com.sk89q.worldguard.protection.managers.RegionManager;

/** The way from WorldGuard 7's instance to a world's regions. Only the main world has any. */
public final class WorldGuard {
    public static WorldGuard getInstance() {
        return new WorldGuard();
    }

    public Platform getPlatform() {
        return new Platform(new RegionContainer());
    }

    public record Platform(RegionContainer getRegionContainer) {
    }

    public static final class RegionContainer {
        public RegionManager get(World world) {
            return world.getName().equals("world") ? new RegionManager() : null;
        }
    }
}
