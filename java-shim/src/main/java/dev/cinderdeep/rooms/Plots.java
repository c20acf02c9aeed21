package dev.cinderdeep.rooms;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.server.ChunkLoader;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.server.TickBudget;
import dev.cinderdeep.server.Turns;
import dev.cinderdeep.world.DungeonWorld;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Display;
import org.bukkit.entity.TextDisplay;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Builds rooms, labels their doors and keeps their chunks loaded. */
public final class Plots {
    /** A typical room's. */
    private static final int CHUNKS_A_TICK = 4;

    private final Plugin plugin;
    private final DungeonWorld dungeon;
    private final Events events;
    private final ChunkLoader chunks;
    private final TickBudget budget;
    private final Sweeps sweeps;
    private final BlockClearer clearer = new BlockClearer();
    private final Map<Integer, Plot> held = new HashMap<>();
    private final Turns<Plot> unloaded = new Turns<>(Plot::chunksUnasked);

    public Plots(Plugin plugin, DungeonWorld dungeon, Events events, ChunkLoader chunks, TickBudget budget,
            Sweeps sweeps) {
        this.plugin = plugin;
        this.dungeon = dungeon;
        this.events = events;
        this.chunks = chunks;
        this.budget = budget;
        this.sweeps = sweeps;
    }

    /** Whatever was being built in that plot is given up, and never reported. */
    public void build(Effect.Build build) {
        stopBuilding(build.plot());
        find(build.plot()).ifPresent(Plot::removeLabels);
        Plot plot = new Plot(build);
        held.put(plot.id, plot);
        unloaded.add(plot);
    }

    private void stopBuilding(int id) {
        unloaded.removeIf(plot -> plot.id == id);
        budget.cancelBuild(id);
    }

    /** Asks for only a few chunks a tick, so that no room's chunks queue behind all of a large room's. */
    public void tick() {
        unloaded.nextTick();
        for (int asked = 0; asked < CHUNKS_A_TICK && !chunks.isBehind(); asked++) {
            Plot plot = unloaded.current();
            if (plot == null) {
                return;
            }
            if (!Steps.attempt(plugin, () -> plot.askForNextChunk((x, z) -> load(plot, x, z)))) {
                events.add(new Event.NotBuilt(plot.id));
                stopBuilding(plot.id);
            }
            unloaded.removeIf(other -> other.chunksUnasked() == 0);
        }
    }

    private void load(Plot plot, int x, int z) {
        World world = dungeon.world();
        chunks.whenLoaded(world, x, z, () -> {
            if (held.get(plot.id) != plot) {
                return;
            }
            if (Steps.attempt(plugin, () -> chunks.hold(world, x, z, plot.id))) {
                plot.chunksHeld++;
                startIfReady(plot);
            } else {
                events.add(new Event.NotBuilt(plot.id));
            }
        });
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

    /** In a room that no one has entered yet, they come under the budget, which the party's teleports use first. */
    public void label(int id, List<Effect.Label> labels) {
        find(id).ifPresent(plot -> {
            sweeps.finishIn(plot);
            plot.removeLabels();
            plot.unshownLabels = labels;
            if (plot.guests.isEmpty()) {
                budget.addSpawn((TickBudget.Chore) () -> showLabels(plot));
            } else {
                showLabels(plot);
            }
        });
    }

    private void showLabels(Plot plot) {
        List<Effect.Label> labels = plot.unshownLabels;
        plot.unshownLabels = List.of();
        for (Effect.Label label : labels) {
            Location at = dungeon.locate(new Effect.Spot(label.at(), 0));
            plot.labels.add(dungeon.world().spawn(at, TextDisplay.class, false, text -> write(label.text(), text)));
        }
    }

    private static void write(String text, TextDisplay label) {
        label.setText(text);
        label.setBillboard(Display.Billboard.CENTER);
        label.setPersistent(false);
    }

    /** Reads a block state, and makes a label that never enters the world. */
    public void warmUp() {
        clearer.hasBlockEntity(BlockStates.nearest("minecraft:stone_brick_stairs[facing=east]"));
        write("", dungeon.world().createEntity(new Location(dungeon.world(), 0, 0, 0), TextDisplay.class));
    }

    public void sweep(int id, @Nullable UUID heir) {
        budget.cancelSpawns(id);
        find(id).ifPresent(plot -> {
            plot.removeLabels();
            sweeps.order(plot, heir);
        });
    }

    /** Before a player or a mob is put there, who must meet nothing of the last tenant's. */
    public void prepareFor(int id, @Nullable UUID player) {
        find(id).ifPresent(plot -> {
            sweeps.finishIn(plot);
            plot.isUsed = true;
            Optional.ofNullable(player).ifPresent(plot.guests::add);
        });
    }

    public void abandon(int id) {
        stopBuilding(id);
        Plot plot = held.remove(id);
        if (plot != null) {
            plot.removeLabels();
            sweeps.whenSwept(plot, () -> plot.forEachChunk((x, z) -> chunks.letGo(dungeon.world(), x, z, id)));
        }
    }

    public Optional<Plot> find(int id) {
        return Optional.ofNullable(held.get(id));
    }

    public Optional<Plot> around(Location location) {
        return held.values().stream().filter(plot -> plot.isNear(location)).findAny();
    }
}
