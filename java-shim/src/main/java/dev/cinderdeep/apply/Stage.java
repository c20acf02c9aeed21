package dev.cinderdeep.apply;

import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.bridge.Stopwatch;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.openworld.Looks;
import dev.cinderdeep.openworld.OpenWorld;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.java.JavaPlugin;

/** The server's side of the game: everything that the verbs act on and the senses look at. */
public record Stage(Plugin plugin, DungeonWorld dungeon, Events events, Stopwatch stopwatch, MythicMobs mythic,
        Chunks chunks, Budget budget, Plots plots, Mobs mobs, Teleports teleports, Visitors visitors,
        WayHome wayHome, Pockets pockets, Screens screens, Senders senders, Set<UUID> warmingUp,
        Neighbours neighbours, Items items, OpenWorld openWorld, Scans scans, Builders builders, Swaps swaps,
                    Receipts receipts) {

    public static Stage set(JavaPlugin plugin) {
        DungeonWorld dungeon = DungeonWorld.load(plugin);
        Events events = new Events();
        MythicMobs mythic = new MythicMobs(plugin);
        Chunks chunks = new Chunks(plugin);
        Budget budget = new Budget(plugin);
        Pockets pockets = new Pockets(plugin);
        Plots plots = new Plots(plugin, dungeon, events, chunks, budget, pockets);
        Teleports teleports = new Teleports();
        Neighbours neighbours = Neighbours.of(plugin);
        Items items = new Items(neighbours.providers());
        Swaps swaps = new Swaps(plugin, dungeon, events);
        Visitors visitors = new Visitors(dungeon, events, teleports, swaps);
        return new Stage(plugin, dungeon, events, new Stopwatch(), mythic, chunks, budget, plots,
                new Mobs(dungeon, events, plots, mythic, items), teleports, visitors,
                new WayHome(plugin, dungeon, chunks, teleports), pockets, new Screens(),
                new Senders(plugin.getServer()), new HashSet<>(), neighbours, items,
                new OpenWorld(plugin, dungeon, events, budget, new Looks(mythic), neighbours.placeholderApi()),
                new Scans(plugin, dungeon, events, chunks, budget), new Builders(dungeon, plots, visitors), swaps,
                new Receipts(plugin.getServer()));
    }
}
