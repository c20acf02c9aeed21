package dev.cinderdeep.rooms;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.items.OverflowItems;
import dev.cinderdeep.server.ChunkLoader;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.server.TickBudget;
import dev.cinderdeep.world.DungeonWorld;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Display;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.TextDisplay;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Builds rooms, labels their doors and keeps their chunks loaded. */
public final class Plots {
    private final Plugin plugin;
    private final DungeonWorld dungeon;
    private final Events events;
    private final ChunkLoader chunks;
    private final TickBudget budget;
    private final OverflowItems overflow;
    private final BlockClearer clearer = new BlockClearer();
    private final Map<Integer, Plot> held = new HashMap<>();
    private final Queue<Plot> unloaded = new ArrayDeque<>();

    public Plots(Plugin plugin, DungeonWorld dungeon, Events events, ChunkLoader chunks, TickBudget budget,
            OverflowItems overflow) {
        this.plugin = plugin;
        this.dungeon = dungeon;
        this.events = events;
        this.chunks = chunks;
        this.budget = budget;
        this.overflow = overflow;
    }

    /** Whatever was being built in that plot is given up, and never reported. */
    public void build(Effect.Build build) {
        budget.cancelBuild(build.plot());
        label(build.plot(), List.of());
        Plot plot = new Plot(build);
        held.put(plot.id, plot);
        unloaded.add(plot);
    }

    /** Asks for one plot's chunks a tick, so that they don't all arrive at once. Building a room takes longer. */
    public void tick() {
        Plot plot = unloaded.poll();
        while (plot != null && held.get(plot.id) != plot) {
            plot = unloaded.poll();
        }
        Plot next = plot;
        if (next != null && !Steps.attempt(plugin, () -> load(next))) {
            events.add(new Event.NotBuilt(next.id));
        }
    }

    private void load(Plot plot) {
        World world = dungeon.world();
        plot.forEachChunk((x, z) -> chunks.whenLoaded(world, x, z, () -> {
            if (held.get(plot.id) != plot) {
                return;
            }
            if (Steps.attempt(plugin, () -> chunks.hold(world, x, z, plot.id))) {
                plot.chunksHeld++;
                startIfReady(plot);
            } else {
                events.add(new Event.NotBuilt(plot.id));
            }
        }));
    }

    public void buildMore(Effect.BuildMore more) {
        Plot plot = held.get(more.plot());
        if (plot != null && plot.blueprint != null) {
            plot.blueprint.add(more.runs());
            startIfReady(plot);
        }
    }

    private void startIfReady(Plot plot) {
        Blueprint blueprint = plot.blueprint;
        if (blueprint != null && blueprint.isWhole() && plot.chunksHeld == plot.chunkCount()) {
            plot.blueprint = null;
            budget.addBuild(new BuildJob(plugin, dungeon.world(), events, clearer, blueprint));
        }
    }

    /** Whether what spawns now is spilled by a block of an earlier room. */
    public boolean isDemolishing() {
        return clearer.isDemolishing();
    }

    public void setBlocks(List<Effect.BlockChange> blocks) {
        for (Effect.BlockChange change : blocks) {
            dungeon.world().getBlockAt(change.at().x(), change.at().y(), change.at().z())
                    .setBlockData(BlockStates.nearest(change.state()), false);
        }
    }

    public void compare(List<Effect.BlockChange> blocks) {
        List<Effect.BlockChange> wrong = new ArrayList<>();
        for (Effect.BlockChange wanted : blocks) {
            Effect.Pos at = wanted.at();
            BlockData found = dungeon.world().getBlockAt(at.x(), at.y(), at.z()).getBlockData();
            if (!found.equals(BlockStates.nearest(wanted.state()))) {
                wrong.add(new Effect.BlockChange(at, found.getAsString()));
            }
        }
        events.add(new Event.BlocksCompared(wrong));
    }

    public void label(int id, List<Effect.Label> labels) {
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

    public void sweep(int id, @Nullable UUID heir) {
        budget.cancelSpawns(id);
        find(id).ifPresent(plot -> {
            plot.labels.clear();
            var found = dungeon.world().getNearbyEntities(plot.surroundings, entity -> !(entity instanceof Player));
            ItemRecovery lost = new ItemRecovery(plugin, overflow, heir);
            found.forEach(entity -> Steps.attempt(plugin, () -> lost.collect(entity)));
            lost.report(events);
            found.forEach(Entity::remove);
        });
    }

    public void abandon(int id) {
        budget.cancelBuild(id);
        Plot plot = held.remove(id);
        if (plot != null) {
            plot.forEachChunk((x, z) -> chunks.letGo(dungeon.world(), x, z, id));
        }
    }

    public Optional<Plot> find(int id) {
        return Optional.ofNullable(held.get(id));
    }

    public Optional<Plot> around(Location location) {
        return held.values().stream().filter(plot -> plot.isNear(location)).findAny();
    }
}
