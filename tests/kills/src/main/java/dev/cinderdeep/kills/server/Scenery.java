package dev.cinderdeep.kills.server;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.kills.Gauntlet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;

/** What a run changes in a room: it puts a chest there, and the chest gilds the floor. */
record Scenery(List<Block> chests, int gilded) {
    /** From anywhere in a room to its far wall. */
    private static final int REACH = 14;

    static Scenery around(Location feet) {
        World world = requireNonNull(feet.getWorld());
        List<Block> chests = new ArrayList<>();
        int gilded = 0;
        for (int x = feet.getBlockX() - REACH; x <= feet.getBlockX() + REACH; x++) {
            for (int z = feet.getBlockZ() - REACH; z <= feet.getBlockZ() + REACH; z++) {
                // To read a block would load its chunk.
                if (world.isChunkLoaded(x >> 4, z >> 4)) {
                    Block block = world.getBlockAt(x, feet.getBlockY(), z);
                    if (block.getType() == Material.CHEST) {
                        chests.add(block);
                    }
                    gilded += isOnGold(block) ? 1 : 0;
                }
            }
        }
        return new Scenery(chests, gilded);
    }

    static boolean isOnGold(Block block) {
        return block.getWorld().getBlockAt(block.getLocation().add(0, -1, 0)).getType() == Material.GOLD_BLOCK;
    }

    /** What an earlier party, or an earlier life of the server, has left in a room whose fight has just begun. */
    Optional<String> leftovers(int floor) {
        boolean isAsNew = gilded == 0 && chests.size() <= (Gauntlet.hasChest(floor) ? 1 : 0);
        return isAsNew ? Optional.empty() : Optional.of(chests.size() + " chests and " + gilded + " gilded blocks");
    }
}
