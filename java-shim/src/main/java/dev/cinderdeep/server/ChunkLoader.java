package dev.cinderdeep.server;

import dev.cinderdeep.paper.PaperChunks;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

/** Loads chunks without stalling a tick: in the background on Paper, and one a tick on Spigot. */
public final class ChunkLoader {
    private final Plugin plugin;
    private final boolean background = PaperChunks.isAvailable();
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final Queue<Runnable> loaded = new ArrayDeque<>();
    private final Map<Place, Set<Object>> holders = new HashMap<>();

    private record Place(UUID world, int x, int z) { }

    public ChunkLoader(Plugin plugin) {
        this.plugin = plugin;
    }

    /**
     * Runs {@code then} on the server thread while the chunk is loaded, unless the plugin has stopped by then. Paper
     * may do so in the middle of a world's tick or of anyone's wait for a chunk, so it must not move or spawn anything.
     */
    public void whenLoaded(World world, int x, int z, Runnable then) {
        if (world.isChunkLoaded(x, z)) {
            then.run();
        } else if (background) {
            PaperChunks.load(world, x, z).whenComplete((chunk, failure) -> {
                if (plugin.isEnabled()) {
                    Steps.attempt(plugin, then);
                }
            });
        } else {
            // The ticket in `then` is what loads it.
            waiting.add(then);
        }
    }

    /** Like {@link #whenLoaded}, but a chunk that had to be loaded is held until our own tick runs {@code then}. */
    public void whenSafelyLoaded(World world, int x, int z, Runnable then) {
        if (world.isChunkLoaded(x, z)) {
            then.run();
            return;
        }
        whenLoaded(world, x, z, () -> {
            hold(world, x, z, then);
            loaded.add(then);
            loaded.add(() -> letGo(world, x, z, then));
        });
    }

    /** Whether a chunk that is asked for now would wait behind another, as on Spigot. */
    public boolean isBehind() {
        return !waiting.isEmpty();
    }

    /** The server keeps one ticket a plugin, so a plot and a scan that share a chunk are counted here. */
    public void hold(World world, int x, int z, Object holder) {
        world.addPluginChunkTicket(x, z, plugin);
        holders.computeIfAbsent(new Place(world.getUID(), x, z), place -> new HashSet<>()).add(holder);
    }

    public void letGo(World world, int x, int z, Object holder) {
        Place place = new Place(world.getUID(), x, z);
        Set<Object> left = holders.get(place);
        if (left != null && left.remove(holder) && left.isEmpty()) {
            holders.remove(place);
            world.removePluginChunkTicket(x, z, plugin);
        }
    }

    public void tick() {
        Runnable next = waiting.poll();
        if (next != null) {
            Steps.attempt(plugin, next);
        }
        while (!loaded.isEmpty()) {
            Steps.attempt(plugin, loaded.remove());
        }
    }
}
