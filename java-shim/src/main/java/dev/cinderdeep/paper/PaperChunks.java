package dev.cinderdeep.paper;

import java.util.concurrent.CompletableFuture;
import org.bukkit.Chunk;
import org.bukkit.World;

/** Loads chunks off the server thread. */
public final class PaperChunks {
    private PaperChunks() {
    }

    public static boolean isAvailable() {
        try {
            World.class.getMethod("getChunkAtAsync", int.class, int.class);
            return true;
        } catch (NoSuchMethodException e) {
            return false;
        }
    }

    /** The future completes on the server thread. */
    public static CompletableFuture<Chunk> load(World world, int x, int z) {
        return world.getChunkAtAsync(x, z);
    }
}
