package dev.cinderdeep.apply;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Display;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.entity.TextDisplay;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Builds rooms, labels their doors and keeps their chunks loaded. */
public final class Plots {
    private final Plugin plugin;
    private final DungeonWorld dungeon;
    private final Events events;
    private final Chunks chunks;
    private final Budget budget;
    private final Map<Integer, Plot> held = new HashMap<>();

    public Plots(Plugin plugin, DungeonWorld dungeon, Events events, Chunks chunks, Budget budget) {
        this.plugin = plugin;
        this.dungeon = dungeon;
        this.events = events;
        this.chunks = chunks;
        this.budget = budget;
    }

    void build(Effect.Build build) {
        World world = dungeon.world();
        Plot plot = new Plot(build);
        held.put(plot.id, plot);
        AtomicInteger missing = new AtomicInteger(plot.chunkCount());
        plot.forEachChunk((x, z) -> chunks.whenLoaded(world, x, z, () -> {
            if (held.get(plot.id) != plot) {
                return;
            }
            if (!Steps.attempt(plugin, () -> world.addPluginChunkTicket(x, z, plugin))) {
                events.add(new Event.NotBuilt(plot.id));
            } else if (missing.decrementAndGet() == 0) {
                budget.addBuild(new BuildJob(world, events, build));
            }
        }));
    }

    void setBlocks(List<Effect.BlockChange> blocks) {
        for (Effect.BlockChange change : blocks) {
            dungeon.world().getBlockAt(change.at().x(), change.at().y(), change.at().z())
                    .setBlockData(plugin.getServer().createBlockData(change.state()), false);
        }
    }

    void label(int id, List<Effect.Label> labels) {
        find(id).ifPresent(plot -> {
            plot.labels.forEach(Entity::remove);
            plot.labels.clear();
            for (Effect.Label label : labels) {
                Location at = dungeon.locate(new Effect.Spot(label.at(), 0));
                plot.labels.add(dungeon.world().spawn(at, TextDisplay.class, false, display -> {
                    display.setText(label.text());
                    display.setBillboard(Display.Billboard.CENTER);
                    display.setPersistent(false);
                }));
            }
        });
    }

    /** Items that lie about go to the heir. */
    void sweep(int id, @Nullable UUID heir) {
        budget.cancelSpawns(id);
        find(id).ifPresent(plot -> {
            plot.labels.clear();
            var found = dungeon.world().getNearbyEntities(plot.surroundings, entity -> !(entity instanceof Player));
            List<Effect.Item> lying = found.stream().filter(entity -> entity instanceof Item && entity.isValid())
                    .map(item -> Items.describe(((Item) item).getItemStack())).toList();
            found.forEach(Entity::remove);
            if (heir != null && !lying.isEmpty()) {
                events.add(new Event.Uncollected(heir, lying));
            }
        });
    }

    void abandon(int id) {
        Plot plot = held.remove(id);
        if (plot != null) {
            plot.forEachChunk((x, z) -> dungeon.world().removePluginChunkTicket(x, z, plugin));
        }
    }

    Optional<Plot> find(int id) {
        return Optional.ofNullable(held.get(id));
    }

    Optional<Plot> around(Location location) {
        return held.values().stream().filter(plot -> Plot.contains(plot.surroundings, location)).findAny();
    }
}
