package com.sk89q.worldguard.protection.managers;

import com.sk89q.worldedit.math.BlockVector3;
import java.util.List;

/** One region, "market", which reaches from x 10 to x 19. */
public final class RegionManager {
    public List<String> getApplicableRegionsIDs(BlockVector3 position) {
        return position.x() >= 10 && position.x() < 20 ? List.of("market") : List.of();
    }
}
