package dev.cinderdeep.apply;

import dev.cinderdeep.paper.PaperChunks;
import java.util.ArrayDeque;
import java.util.Queue;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

/** Loads chunks without stalling a tick: in the background on Paper, and one a tick on Spigot. */
public final class Chunks {
    private final Plugin plugin;
    private final boolean background = PaperChunks.isAvailable();
    private final Queue<Runnable> waiting = new ArrayDeque<>();

    public Chunks(Plugin plugin) {
        this.plugin = plugin;
    }

    /** Runs {@code then} on the server thread while the chunk is loaded, unless the plugin has stopped by then. */
    void whenLoaded(World world, int x, int z, Runnable then) {
        if (world.isChunkLoaded(x, z)) {
            then.run();
        } else if (background) {
            PaperChunks.load(world, x, z).whenComplete((chunk, failure) -> {
                if (plugin.isEnabled()) {
                    Steps.attempt(plugin, then);
                }
            });
        } else {
            // The ticket or the teleport in `then` is what loads it.
            waiting.add(then);
        }
    }

    public void tick() {
        Runnable next = waiting.poll();
        if (next != null) {
            Steps.attempt(plugin, next);
        }
    }
}
