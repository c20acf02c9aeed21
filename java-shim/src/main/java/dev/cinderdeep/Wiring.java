package dev.cinderdeep;

import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.bridge.LoadFailure;
import dev.cinderdeep.bridge.NativeLibrary;
import dev.cinderdeep.bridge.Stopwatch;
import dev.cinderdeep.combat.CombatEffects;
import dev.cinderdeep.combat.CombatListener;
import dev.cinderdeep.combat.Strikes;
import dev.cinderdeep.combat.Swings;
import dev.cinderdeep.elites.EliteEffects;
import dev.cinderdeep.elites.SummonListener;
import dev.cinderdeep.gates.GateLabels;
import dev.cinderdeep.gates.GateListener;
import dev.cinderdeep.gates.Gates;
import dev.cinderdeep.gear.GearEffects;
import dev.cinderdeep.gear.InputListener;
import dev.cinderdeep.gear.LoanListener;
import dev.cinderdeep.gear.Loans;
import dev.cinderdeep.gear.Supplies;
import dev.cinderdeep.gear.SupplyListener;
import dev.cinderdeep.gear.SyncedGearListener;
import dev.cinderdeep.gear.SyncedPotionListener;
import dev.cinderdeep.hooks.ForeignEvents;
import dev.cinderdeep.hooks.Integrations;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.hooks.Placeholders;
import dev.cinderdeep.hooks.Vault;
import dev.cinderdeep.items.Items;
import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.items.OverflowItems;
import dev.cinderdeep.mobs.ClickListener;
import dev.cinderdeep.mobs.MobListener;
import dev.cinderdeep.mobs.MobSpawner;
import dev.cinderdeep.mobs.MobTargeting;
import dev.cinderdeep.mobs.MobWatchdog;
import dev.cinderdeep.mobs.Mobs;
import dev.cinderdeep.mobs.StillMobListener;
import dev.cinderdeep.openworld.KillListener;
import dev.cinderdeep.openworld.OpenWorld;
import dev.cinderdeep.openworld.OpenWorldListener;
import dev.cinderdeep.openworld.StaleMarkCleaner;
import dev.cinderdeep.paper.PaperAttacks;
import dev.cinderdeep.players.Builders;
import dev.cinderdeep.players.HomeTeleports;
import dev.cinderdeep.players.InventoryProbe;
import dev.cinderdeep.players.InventorySwapListener;
import dev.cinderdeep.players.InventorySwaps;
import dev.cinderdeep.players.PlayerEffects;
import dev.cinderdeep.players.PlayerListener;
import dev.cinderdeep.players.PotionListener;
import dev.cinderdeep.players.Receipts;
import dev.cinderdeep.players.RespawnListener;
import dev.cinderdeep.players.Teleports;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.players.Warmups;
import dev.cinderdeep.protection.BannedItems;
import dev.cinderdeep.protection.BoundaryProtection;
import dev.cinderdeep.protection.ItemProtection;
import dev.cinderdeep.protection.PlayerProtection;
import dev.cinderdeep.protection.PortalProtection;
import dev.cinderdeep.protection.Refusals;
import dev.cinderdeep.protection.RoomProtection;
import dev.cinderdeep.rewards.EntryRequirements;
import dev.cinderdeep.rewards.Payments;
import dev.cinderdeep.rewards.RewardDelivery;
import dev.cinderdeep.rooms.Plots;
import dev.cinderdeep.rooms.Sweeps;
import dev.cinderdeep.server.ChunkLoader;
import dev.cinderdeep.server.Clicks;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.server.TickBudget;
import dev.cinderdeep.service.ApiEvents;
import dev.cinderdeep.ui.Hud;
import dev.cinderdeep.ui.MainCommand;
import dev.cinderdeep.ui.MenuListener;
import dev.cinderdeep.ui.Senders;
import dev.cinderdeep.ui.UiEffects;
import dev.cinderdeep.workshop.MarkerToolListener;
import dev.cinderdeep.workshop.Scans;
import dev.cinderdeep.world.Darkness;
import dev.cinderdeep.world.DungeonWorld;
import java.util.List;
import org.bukkit.Server;
import org.bukkit.command.CommandExecutor;
import org.bukkit.command.PluginCommand;
import org.bukkit.event.Listener;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/**
 * Builds the parts, gives each what it uses, and sets the order of listeners and of a tick's steps. If the core can't
 * start, the plugin stays on to say why and to take stranded players home.
 */
final class Wiring {
    private final JavaPlugin plugin;
    private final Server server;
    private final Events events = new Events();
    private final Stopwatch stopwatch = new Stopwatch();
    private final Teleports teleports = new Teleports();
    private final Hud hud = new Hud();
    private final Warmups warmups = new Warmups();
    private final BannedItems banned = new BannedItems();
    private final Supplies supplies = new Supplies();
    private final Strikes strikes = new Strikes();
    private final DungeonWorld dungeon;
    private final Darkness darkness;
    private final MythicMobs mythic;
    private final Integrations integrations;
    private final ChunkLoader chunks;
    private final TickBudget budget;
    private final Items items;
    private final OverflowItems overflow;
    private final Senders senders;
    private final Sweeps sweeps;
    private final Plots plots;
    private final Scans scans;
    private final Gates gates;
    private final GateLabels gateLabels;
    private final InventorySwaps swaps;
    private final Visitors visitors;
    private final Loans loans;
    private final Builders builders;
    private final HomeTeleports homeTeleports;
    private final Receipts receipts;
    private final Mobs mobs;
    private final OpenWorld openWorld;
    private @Nullable GameLoop game;

    Wiring(JavaPlugin plugin) {
        this.plugin = plugin;
        server = plugin.getServer();
        dungeon = DungeonWorld.load(plugin);
        darkness = new Darkness(plugin, dungeon);
        mythic = new MythicMobs(plugin);
        integrations = Integrations.of(plugin, events);
        chunks = new ChunkLoader(plugin);
        budget = new TickBudget(plugin);
        items = new Items(integrations.providers());
        overflow = new OverflowItems(plugin);
        senders = new Senders(server);
        sweeps = new Sweeps(plugin, dungeon, events, budget, overflow);
        plots = new Plots(plugin, dungeon, events, chunks, budget, sweeps);
        scans = new Scans(plugin, dungeon, events, chunks, budget);
        gates = new Gates(server, dungeon, events);
        gateLabels = new GateLabels(server, dungeon);
        swaps = new InventorySwaps(plugin, dungeon, events);
        visitors = new Visitors(dungeon, events, teleports, swaps, gates::homeOf);
        loans = new Loans(plugin, events, visitors, swaps);
        builders = new Builders(dungeon, plots, visitors);
        homeTeleports = new HomeTeleports(plugin, dungeon, chunks, teleports);
        receipts = new Receipts(server);
        mobs = new Mobs(dungeon, events, plots, mythic, items);
        openWorld = new OpenWorld(plugin, dungeon, events, budget, mythic, integrations);
    }

    void start(PluginCommand command) {
        StaleMarkCleaner cleaner = new StaleMarkCleaner(plugin, openWorld);
        cleaner.sweepLoaded();
        listen(cleaner);
        command.setExecutor(startGame());

        PlayerListener players = new PlayerListener(plugin, dungeon, events, visitors, homeTeleports, overflow,
                hud, warmups, receipts, game != null);
        listen(players,
                new PlayerProtection(dungeon, visitors, builders),
                new PortalProtection(dungeon),
                new PotionListener(),
                new LoanListener(plugin, visitors, loans),
                new RespawnListener(plugin, dungeon),
                new RoomProtection(dungeon, mobs, plots, builders, banned),
                new InventorySwapListener(plugin, swaps));
        server.getOnlinePlayers().forEach(swaps::greet);
        server.getOnlinePlayers().forEach(players::greet);
        server.getScheduler().runTaskTimer(plugin, this::tick, 1, 1);
    }

    private CommandExecutor startGame() {
        GameLoop started;
        try {
            NativeLibrary.load(plugin::getResource, plugin.getDataFolder().toPath());
            started = gameLoop(Core.open(GameLoop.hello(plugin, mythic)));
        } catch (LoadFailure e) {
            return explain(new OutageCommand(plugin, e.key(), String.valueOf(e.getMessage())));
        } catch (RuntimeException | LinkageError e) {
            return explain(new OutageCommand(plugin, "not-started", e.toString()));
        }
        game = started;
        Core core = started.core();
        Refusals refusals = new Refusals(events);
        Swings swings = new Swings();
        if (PaperAttacks.isAvailable()) {
            listen(new PaperAttacks(swings::noteCharge));
        }
        listen(new CombatListener(dungeon, stopwatch, visitors, mobs, openWorld, mythic, swings, strikes, core),
                strikes,
                new SummonListener(),
                new InputListener(events, visitors),
                new SyncedGearListener(visitors),
                new SyncedPotionListener(dungeon, visitors, supplies),
                new SupplyListener(events, visitors, supplies),
                new BoundaryProtection(dungeon, teleports, visitors, builders, refusals, core),
                new MobListener(plugin, dungeon, events, mobs, new MobTargeting(visitors, mobs, core)),
                new StillMobListener(mobs),
                new ClickListener(events, visitors, mobs, new Clicks()),
                new ItemProtection(plugin, dungeon, builders, overflow, refusals, banned),
                new MenuListener(events, senders),
                new GateListener(gates),
                new MarkerToolListener(events, builders),
                new OpenWorldListener(openWorld),
                new KillListener(openWorld, events, items, core),
                openWorld.deathNames());
        integrations.open(plugin);
        new ForeignEvents(plugin, dungeon::holds, mobs.pets()::areAllowed).register();
        // The first exchange brings the settings and the report on the owner's files.
        started.tick();
        warmUp(started);
        return new MainCommand(server, events, senders, core, started::exchange);
    }

    /** Loads and links, on throwaway objects, what the first run would otherwise make one tick pay for. */
    private void warmUp(GameLoop loop) {
        List<Runnable> steps = List.of(loop::warmUp, () -> Hud.warmUp(server), () -> Visitors.warmUp(server),
                senders::warmUp, plots::warmUp, mobs::warmUp);
        steps.forEach(step -> Steps.attempt(plugin, step));
    }

    private GameLoop gameLoop(Core core) {
        MobTargeting targets = new MobTargeting(visitors, mobs, core);
        MobWatchdog watchdog = new MobWatchdog(events, mobs, targets);
        List<Runnable> senses = List.of(budget::open, () -> mobs.tick(core), watchdog::tick, visitors::tick,
                loans::tick, gates::tick, () -> integrations.calls().sendTo(events));
        List<Runnable> bulkWork = List.of(plots::tick, scans::tick, budget::spend, openWorld::tick, gateLabels::tick);
        return new GameLoop(plugin, core, events, stopwatch, dispatcher(core, targets), scans, senses, bulkWork);
    }

    private EffectDispatcher dispatcher(Core core, MobTargeting targets) {
        Vault vault = integrations.vault();
        ApiEvents apiEvents = new ApiEvents(server);
        Placeholders placeholders = new Placeholders(server, events, integrations.placeholderApi());
        PlayerEffects players = new PlayerEffects(plugin, events, visitors, homeTeleports, hud, warmups);
        return new EffectDispatcher(plugin, events, budget, senders,
                new UiEffects(server, senders, hud, items, placeholders),
                players,
                new CombatEffects(core, events, mobs, visitors, players),
                new EntryRequirements(server, events, items, vault, mythic),
                new Payments(plugin, events, vault, apiEvents),
                new RewardDelivery(server, events, receipts, items, swaps, vault, placeholders),
                apiEvents, integrations, placeholders, plots, sweeps, scans, mobs, openWorld, banned,
                new Examiner(server, events, dungeon, mobs, openWorld, mythic),
                new GearEffects(players, visitors, loans, supplies), targets, gates, gateLabels,
                new EliteEffects(server, events, strikes, new MobSpawner(dungeon, mythic, items)));
    }

    private OutageCommand explain(OutageCommand outage) {
        plugin.getLogger().severe(outage.causeAndCure());
        return outage;
    }

    /** Listeners of one priority hear an event in the order of their registration. */
    private void listen(Listener... listeners) {
        for (Listener listener : listeners) {
            server.getPluginManager().registerEvents(listener, plugin);
        }
    }

    private void tick() {
        stopwatch.start();
        try {
            darkness.tick();
            swaps.tick();
            if (game != null) {
                game.tick();
            }
            chunks.tick();
            homeTeleports.tick();
            overflow.tick();
            receipts.tick();
        } finally {
            stopwatch.stop();
        }
    }

    void stop() {
        if (game != null) {
            sweeps.finishFromNowOn();
            game.stop();
            gateLabels.replace(List.of());
            openWorld.stop();
            integrations.close();
            game = null;
        }
        homeTeleports.finishNow();
        // Those who just went home got back the inventory that was probed, and no listener heard of it.
        server.getOnlinePlayers().forEach(InventoryProbe::takeAll);
        server.getOnlinePlayers().forEach(LentItems::takeAll);
    }
}
