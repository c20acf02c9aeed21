package dev.cinderdeep.sandbox;

import dev.cinderdeep.sandbox.command.Commands;
import dev.cinderdeep.sandbox.command.Console;
import dev.cinderdeep.sandbox.engine.Engine;
import dev.cinderdeep.sandbox.engine.MainThread;
import dev.cinderdeep.sandbox.item.SandboxChest;
import dev.cinderdeep.sandbox.player.AbsentPlayer;
import dev.cinderdeep.sandbox.player.Players;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import dev.cinderdeep.sandbox.plugin.EventBus;
import dev.cinderdeep.sandbox.plugin.Permissions;
import dev.cinderdeep.sandbox.plugin.Plugins;
import dev.cinderdeep.sandbox.plugin.Services;
import dev.cinderdeep.sandbox.plugin.TaskScheduler;
import dev.cinderdeep.sandbox.screen.SandboxBossBar;
import dev.cinderdeep.sandbox.screen.Scoreboards;
import dev.cinderdeep.sandbox.world.SandboxBlockData;
import dev.cinderdeep.sandbox.world.SandboxProfile;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import dev.cinderdeep.sandbox.world.Worlds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import java.util.logging.Logger;
import net.minestom.server.MinecraftServer;
import org.bukkit.Bukkit;
import org.bukkit.GameMode;
import org.bukkit.OfflinePlayer;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.block.data.BlockData;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarFlag;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.command.PluginCommand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.profile.PlayerProfile;
import org.bukkit.scheduler.BukkitScheduler;
import org.jspecify.annotations.Nullable;

/** The server: it holds the parts together, and gives them their turn in each tick. */
public final class SandboxServer implements Server {
    private static final int AUTOSAVE_TICKS = 6000;

    private final MainThread mainThread = new MainThread();
    private final Permissions permissions = new Permissions();
    private final Services services = new Services();
    private final Random random = new Random(0);
    private final Path folder;
    private final Settings settings;
    private final Logger log;
    private final Engine engine;
    private final EventBus events;
    private final TaskScheduler scheduler;
    private final Scoreboards scoreboards;
    private final Worlds worlds;
    private final Players players;
    private final Plugins plugins;
    private final Commands commands;
    private final Console console;
    private volatile boolean stopping;
    private long ticks;

    /** The calling thread becomes the main thread. */
    public SandboxServer(Path folder, Settings settings, Logger log) {
        this.folder = folder;
        this.settings = settings;
        this.log = log;
        engine = new Engine(log);
        events = new EventBus(mainThread, log);
        scheduler = new TaskScheduler(log);
        scoreboards = new Scoreboards(mainThread);
        worlds = new Worlds(this);
        players = new Players(this);
        plugins = new Plugins(this);
        commands = new Commands(this);
        console = new Console(this);
        Bukkit.setServer(this);
        players.acceptLogins();
    }

    public void start() {
        worlds.loadMain();
        plugins.loadAndEnableAll();
    }

    public void tick() {
        mainThread.require("tick");
        scheduler.tick();
        mainThread.runPosted();
        worlds.backgroundLoads().finish();
        worlds.all().forEach(SandboxWorld::tick);
        engine.tick();
        players.tick();
        if (++ticks % AUTOSAVE_TICKS == 0) {
            saveAll();
        }
    }

    public void runConsoleCommand(String line) {
        commands.runGuarded(console, line);
    }

    public void saveAll() {
        players.online().forEach(players::save);
        worlds.all().forEach(SandboxWorld::save);
    }

    /** Every plugin starts again in a new class loader. Worlds, players and mobs stay. */
    public void reload() {
        plugins.disableAll();
        plugins.loadAndEnableAll();
        players.online().forEach(SandboxPlayer::updateCommands);
    }

    /** Plugins go first, so they hear of no one's quit. */
    public void stop() {
        stopping = true;
        try {
            plugins.disableAll();
            players.online().forEach(player -> player.kickPlayer("Server closed"));
            saveAll();
        } finally {
            engine.stop();
        }
    }

    /** Ends as a killed process does: no plugin is told, and nothing is saved. */
    public void crash() {
        stopping = true;
        plugins.abandonAll();
        engine.stop();
    }

    public boolean isStopping() {
        return stopping;
    }

    public long ticks() {
        return ticks;
    }

    public Path folder() {
        return folder;
    }

    public Settings settings() {
        return settings;
    }

    public Engine engine() {
        return engine;
    }

    public MainThread mainThread() {
        return mainThread;
    }

    public EventBus events() {
        return events;
    }

    public Permissions permissions() {
        return permissions;
    }

    public Commands commands() {
        return commands;
    }

    public Worlds worlds() {
        return worlds;
    }

    public Players players() {
        return players;
    }

    /** Seeded, so that a scenario's slimes split the same way on every run. */
    public Random random() {
        return random;
    }

    @Override
    public String getName() {
        return "Sandbox";
    }

    @Override
    public String getBukkitVersion() {
        return MinecraftServer.VERSION_NAME + "-R0.1-SNAPSHOT";
    }

    @Override
    public Logger getLogger() {
        return log;
    }

    @Override
    public Plugins getPluginManager() {
        return plugins;
    }

    @Override
    public Services getServicesManager() {
        return services;
    }

    @Override
    public BukkitScheduler getScheduler() {
        return scheduler;
    }

    @Override
    public Scoreboards getScoreboardManager() {
        return scoreboards;
    }

    @Override
    public ConsoleCommandSender getConsoleSender() {
        return console;
    }

    @Override
    public @Nullable PluginCommand getPluginCommand(String name) {
        return commands.pluginCommand(name);
    }

    @Override
    public boolean dispatchCommand(CommandSender sender, String line) {
        return commands.dispatch(sender, line);
    }

    @Override
    public Collection<? extends Player> getOnlinePlayers() {
        return players.online();
    }

    @Override
    public @Nullable Player getPlayer(UUID id) {
        return players.find(id);
    }

    @Override
    public OfflinePlayer getOfflinePlayer(UUID id) {
        return Objects.requireNonNullElse(getPlayer(id), new AbsentPlayer(this, id));
    }

    @Override
    public @Nullable Entity getEntity(UUID id) {
        return worlds.all().stream().map(world -> world.entities().find(id)).filter(Objects::nonNull).findAny()
            .orElse(null);
    }

    @Override
    public GameMode getDefaultGameMode() {
        return settings.gameMode();
    }

    @Override
    public List<World> getWorlds() {
        return new ArrayList<>(worlds.all());
    }

    @Override
    public @Nullable World getWorld(String name) {
        return worlds.find(name);
    }

    @Override
    public @Nullable World getWorld(UUID id) {
        return worlds.all().stream().filter(world -> world.getUID().equals(id)).findAny().orElse(null);
    }

    @Override
    public World createWorld(WorldCreator creator) {
        return worlds.create(creator);
    }

    @Override
    public boolean unloadWorld(World world, boolean save) {
        return worlds.unload((SandboxWorld) world, save);
    }

    @Override
    public BlockData createBlockData(String data) {
        return SandboxBlockData.parse(data);
    }

    @Override
    public PlayerProfile createPlayerProfile(@Nullable UUID id, @Nullable String name) {
        return SandboxProfile.of(id, name);
    }

    @Override
    public BossBar createBossBar(@Nullable String title, BarColor color, BarStyle style, BarFlag... flags) {
        return new SandboxBossBar(title, color, style, flags);
    }

    @Override
    public Inventory createInventory(@Nullable InventoryHolder owner, int size, String title) {
        return new SandboxChest(owner, size, title);
    }

    @Override
    public boolean isPrimaryThread() {
        return mainThread.isCurrent();
    }

    @Override
    public void shutdown() {
        stopping = true;
    }
}
