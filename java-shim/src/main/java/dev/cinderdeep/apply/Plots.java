package dev.cinderdeep.apply;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Display;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.entity.TextDisplay;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Builds rooms, labels their doors and keeps their chunks loaded. */
public final class Plots {
    /** The pickup delay of an item that is only for show, such as the copy that /give drops. */
    private static final int NEVER_PICKED_UP = Short.MAX_VALUE;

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

    void compare(List<Effect.BlockChange> blocks) {
        List<Effect.BlockChange> wrong = new ArrayList<>();
        for (Effect.BlockChange wanted : blocks) {
            Effect.Pos at = wanted.at();
            BlockData found = dungeon.world().getBlockAt(at.x(), at.y(), at.z()).getBlockData();
            if (!found.equals(plugin.getServer().createBlockData(wanted.state()))) {
                wrong.add(new Effect.BlockChange(at, found.getAsString()));
            }
        }
        events.add(new Event.BlocksCompared(wrong));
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

    /** Items that lie about go to the one player who may pick them up, or else to the heir. */
    void sweep(int id, @Nullable UUID heir) {
        budget.cancelSpawns(id);
        find(id).ifPresent(plot -> {
            plot.labels.clear();
            var found = dungeon.world().getNearbyEntities(plot.surroundings, entity -> !(entity instanceof Player));
            for (Entity entity : found) {
                Steps.attempt(plugin, () -> bequeath(entity, heir));
                entity.remove();
            }
        });
    }

    private void bequeath(Entity entity, @Nullable UUID heir) {
        if (entity instanceof Item item && item.isValid() && item.getPickupDelay() < NEVER_PICKED_UP) {
            UUID owner = item.getOwner() == null ? heir : item.getOwner();
            if (owner != null) {
                events.add(new Event.Uncollected(owner, List.of(Items.describe(item.getItemStack()))));
            }
        }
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
