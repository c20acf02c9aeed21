package dev.cinderdeep.bench.runs;

import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.minestom.server.coordinate.Pos;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.block.data.BlockData;

/** A room's blocks without its air, ready to be pasted as a plugin with a world for each run would. */
final class RoomCopy {
    private static final int SIDE = 48;
    private static final int REACH_IN_HEIGHT = 32;
    private static final String VOID = "{\"layers\":[],\"biome\":\"minecraft:the_void\"}";

    private final List<Block> blocks = new ArrayList<>();

    private record Block(int x, int y, int z, BlockData state) { }

    private RoomCopy() {
    }

    static RoomCopy around(SandboxPlayer player) {
        RoomCopy room = new RoomCopy();
        Pos corner = Rooms.Plot.at(player.position()).corner();
        int feet = player.position().blockY();
        for (int y = feet - REACH_IN_HEIGHT; y < feet + REACH_IN_HEIGHT; y++) {
            for (int z = 0; z < SIDE; z++) {
                for (int x = 0; x < SIDE; x++) {
                    BlockData state = player.getWorld().blockAt(corner.add(x, y, z)).getBlockData();
                    if (!state.getMaterial().isAir()) {
                        room.blocks.add(new Block(x, y, z, state));
                    }
                }
            }
        }
        return room;
    }

    int size() {
        return blocks.size();
    }

    World pasteInNewWorld(Server server, String name) {
        World world = Objects.requireNonNull(server.createWorld(
                new WorldCreator(name).type(WorldType.FLAT).generatorSettings(VOID).generateStructures(false)));
        blocks.forEach(block -> world.getBlockAt(block.x, block.y, block.z).setBlockData(block.state, false));
        return world;
    }
}
