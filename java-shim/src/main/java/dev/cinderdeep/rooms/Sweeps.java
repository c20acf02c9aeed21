package dev.cinderdeep.rooms;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.items.OverflowItems;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.server.TickBudget;
import dev.cinderdeep.world.DungeonWorld;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Clears released plots of their entities: under the budget, or at once where something depends on it. */
public final class Sweeps {
    private final Plugin plugin;
    private final DungeonWorld dungeon;
    private final Events events;
    private final TickBudget budget;
    private final OverflowItems overflow;
    /** By origin, as a new plot may take an abandoned one's place before that is swept. */
    private final Map<Effect.Pos, Sweep> waiting = new HashMap<>();
    private boolean isStopping;

    public Sweeps(Plugin plugin, DungeonWorld dungeon, Events events, TickBudget budget, OverflowItems overflow) {
        this.plugin = plugin;
        this.dungeon = dungeon;
        this.events = events;
        this.budget = budget;
        this.overflow = overflow;
    }

    /** The rooms behind the doors that a party didn't take need none. */
    void order(Plot plot, @Nullable UUID heir) {
        finishIn(plot);
        if (plot.isUsed || !plot.guests.isEmpty()) {
            plot.isUsed = false;
            Sweep sweep = new Sweep(plot, heir);
            waiting.put(plot.origin, sweep);
            budget.addSweep(sweep);
        }
        if (isStopping) {
            finishIn(plot);
        }
    }

    /** Before anyone or anything is put there. */
    void finishIn(Plot plot) {
        Sweep sweep = waiting.get(plot.origin);
        if (sweep != null) {
            sweep.step();
        }
    }

    /** Before a player goes home, where another plugin may give them another inventory than their arrows came from. */
    public void finishBehind(UUID player) {
        waiting.values().stream().filter(sweep -> sweep.guests.contains(player)).toList().forEach(Sweep::step);
    }

    /** At shutdown, as no later tick comes. */
    public void finishFromNowOn() {
        isStopping = true;
        List.copyOf(waiting.values()).forEach(Sweep::step);
    }

    /** At once, unless a sweep is waiting there. */
    void whenSwept(Plot plot, Runnable then) {
        Sweep sweep = waiting.get(plot.origin);
        if (sweep == null) {
            then.run();
        } else {
            sweep.afterwards.add(then);
        }
    }

    /** One step, so that no item is both given back and still there to be picked up. */
    private final class Sweep implements TickBudget.Chore {
        private final Plot plot;
        private final @Nullable UUID heir;
        private final Set<UUID> guests;
        private final List<Runnable> afterwards = new ArrayList<>();

        Sweep(Plot plot, @Nullable UUID heir) {
            this.plot = plot;
            this.heir = heir;
            guests = new HashSet<>(plot.guests);
        }

        @Override
        public void step() {
            if (waiting.remove(plot.origin, this)) {
                // A party stays for a moment after its run's end, and what it shoots then needs another sweep.
                plot.guests.removeIf(guest -> !isStillThere(plugin.getServer().getPlayer(guest)));
                Steps.attempt(plugin, this::clear);
                afterwards.forEach(then -> Steps.attempt(plugin, then));
            }
        }

        private boolean isStillThere(@Nullable Player guest) {
            return guest != null && dungeon.holds(guest) && plot.isNear(guest.getLocation());
        }

        private void clear() {
            var found = dungeon.world().getNearbyEntities(plot.surroundings, entity -> !(entity instanceof Player));
            ItemRecovery lost = new ItemRecovery(plugin, overflow, heir);
            found.forEach(entity -> Steps.attempt(plugin, () -> lost.collect(entity)));
            lost.report(events);
            found.forEach(Entity::remove);
        }
    }
}
