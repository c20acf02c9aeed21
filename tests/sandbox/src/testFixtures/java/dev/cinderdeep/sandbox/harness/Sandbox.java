package dev.cinderdeep.sandbox.harness;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.Settings;
import dev.cinderdeep.sandbox.engine.ServerLog;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.entity.Entity;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.ServicesManager;
import org.jspecify.annotations.Nullable;

/**
 * A sandbox server inside the test's own thread, on virtual time: nothing happens between calls.
 * Closing it fails the test if the log holds an error that the test didn't take.
 */
public final class Sandbox implements AutoCloseable {
    private static final int PATIENCE_TICKS = 6000;
    private static final int TICKS_TO_AWAIT = 1500;

    private final Path root;
    private final CapturedLog log = new CapturedLog();
    private final List<FakePlayer> players = new ArrayList<>();
    private Path folder;
    private @Nullable SandboxServer server;
    private @Nullable OtherPlugin otherPlugin;

    private Sandbox(Path root) {
        this.root = root;
        this.folder = root.resolve("server");
    }

    /** A running server, in a temporary folder of its own. */
    public static Sandbox with(Path... pluginJars) {
        return prepare(pluginJars).start();
    }

    /** A server that waits for {@link #start}, so that files can be put in place first. */
    public static Sandbox prepare(Path... pluginJars) {
        Sandbox sandbox = new Sandbox(io(() -> Files.createTempDirectory("sandbox")));
        sandbox.write("server.properties", "view-distance=2\n");
        for (Path jar : pluginJars) {
            sandbox.install(jar);
        }
        return sandbox;
    }

    /** The jar that the build names in a system property, such as {@code cinderdeep.jar}. */
    public static Path jar(String property) {
        return Path.of(requireNonNull(System.getProperty(property), "No system property " + property));
    }

    /** A path in the server's folder. Its parent exists. */
    public Path file(String path) {
        Path file = folder.resolve(path);
        io(() -> Files.createDirectories(file.getParent()));
        return file;
    }

    public Sandbox write(String path, String text) {
        io(() -> Files.writeString(file(path), text));
        return this;
    }

    /** On a running server the plugin is enabled at once, as by a plugin manager. */
    public Sandbox install(Path jar) {
        io(() -> Files.copy(jar, file("plugins/" + jar.getFileName())));
        if (server != null) {
            server.getPluginManager().loadAndEnableAll();
        }
        return this;
    }

    public void disable(String plugin) {
        PluginManager plugins = server().getPluginManager();
        plugins.disablePlugin(requireNonNull(plugins.getPlugin(plugin), "No plugin " + plugin));
    }

    public Sandbox start() {
        server = new SandboxServer(folder, io(() -> Settings.read(folder)), ServerLog.writingTo(log::add));
        otherPlugin = new OtherPlugin(server);
        server.worlds().freezeHunger(true);
        server.start();
        return this;
    }

    /** Until a restart, players tire and heal by their food. That is off at first, so that health can be measured. */
    public void thawHunger() {
        server().worlds().freezeHunger(false);
    }

    public void stop() {
        end(SandboxServer::stop);
    }

    /**
     * Drops whatever wasn't saved, and tells no plugin. {@link #start} brings the server back, in a copy of its folder:
     * a plugin's own threads can't be killed, and must write nothing that the next server sees.
     */
    public void crash() {
        Path left = folder;
        end(running -> {
            folder = snapshot(left);
            running.crash();
        });
    }

    public void restart() {
        stop();
        start();
    }

    public void reloadPlugins() {
        server().reload();
    }

    /** The Bukkit server, and the sandbox's own parts. It is another object after each start. */
    public SandboxServer server() {
        return requireNonNull(server, "The server is not running");
    }

    public SandboxWorld world() {
        return server().worlds().main();
    }

    public SandboxWorld world(String name) {
        return requireNonNull(server().worlds().find(name), "No world " + name);
    }

    public void tick() {
        tick(1);
    }

    public void tick(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            server().tick();
            if (server().isStopping()) {
                stop();
            }
        }
    }

    /** Returns how many ticks it took. Fails after five minutes of game time. */
    public int tickUntil(BooleanSupplier condition) {
        return tickUntil(condition, PATIENCE_TICKS);
    }

    public int tickUntil(BooleanSupplier condition, int mostTicks) {
        int ticks = 0;
        for (; !condition.getAsBoolean(); ticks++) {
            if (ticks == mostTicks) {
                throw new AssertionError("Not so after " + ticks + " ticks. " + situation());
            }
            tick();
        }
        return ticks;
    }

    /** For what a plugin does on a thread of its own: ticks ever more slowly, and fails after about a minute. */
    public void await(BooleanSupplier condition) {
        AtomicInteger ticks = new AtomicInteger();
        tickUntil(() -> {
            if (condition.getAsBoolean()) {
                return true;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1 + ticks.getAndIncrement() / 20));
            return false;
        }, TICKS_TO_AWAIT);
    }

    public FakePlayer join(String name) {
        return join(name, "en_us");
    }

    public FakePlayer join(String name, String locale) {
        FakePlayer player = new FakePlayer(this, name, locale);
        players.add(player);
        player.rejoin();
        return player;
    }

    /** Runs a console command and one tick. Returns what was logged meanwhile. */
    public String console(String command) {
        int before = log.lines().size();
        server().runConsoleCommand(command);
        tick();
        List<String> lines = log.lines();
        return String.join("\n", lines.subList(before, lines.size()));
    }

    /** Everything logged since the first start, without colours. */
    public String log() {
        return String.join("\n", log.lines());
    }

    /** The errors logged since the last call. They no longer fail the test. */
    public List<String> takeErrors() {
        return log.takeErrors();
    }

    /** Stands for another plugin on the server. It outlives a plugin reload, but not a restart. */
    public Plugin otherPlugin() {
        return requireNonNull(otherPlugin, "The server is not running");
    }

    public <E extends Event> void listen(Class<E> type, Consumer<? super E> listener) {
        listen(type, EventPriority.NORMAL, listener);
    }

    public <E extends Event> void listen(Class<E> type, EventPriority priority, Consumer<? super E> listener) {
        server().getPluginManager().registerEvent(type, new Listener() { }, priority,
            (_, event) -> listener.accept(type.cast(event)), otherPlugin(), false);
    }

    /** A list that fills with every such event from now on, cancelled or not. */
    public <E extends Event> List<E> record(Class<E> type) {
        List<E> events = new ArrayList<>();
        listen(type, EventPriority.MONITOR, events::add);
        return events;
    }

    /** Calls an event that the sandbox never would, such as a block's burning. */
    public <E extends Event> E call(E event) {
        return server().events().call(event);
    }

    /** Calls a plugin's service, whose classes a test doesn't have. */
    public Object callService(String simpleName, String method, UUID argument) {
        ServicesManager services = server().getServicesManager();
        Class<?> type = services.getKnownServices().stream().filter(it -> it.getSimpleName().equals(simpleName))
            .findAny().orElseThrow();
        try {
            return type.getMethod(method, UUID.class).invoke(services.load(type), argument);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    public Mobs mobs() {
        return new Mobs(this);
    }

    /** The valid entities of one kind, in every world. */
    public <T extends Entity> List<T> entities(Class<T> type) {
        return server().worlds().all().stream().flatMap(world -> world.getEntities().stream()).filter(Entity::isValid)
            .filter(type::isInstance).map(type::cast).toList();
    }

    @Override
    public void close() {
        if (server != null) {
            stop();
        }
        try (Stream<Path> files = io(() -> Files.walk(root))) {
            // Not Files.delete: Windows keeps a native library that is still loaded.
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
        List<String> errors = takeErrors();
        if (!errors.isEmpty()) {
            throw new AssertionError("The server logged " + errors.size() + " errors. The first:\n"
                + errors.getFirst());
        }
    }

    private void end(Consumer<SandboxServer> how) {
        SandboxServer running = server();
        server = null;
        otherPlugin = null;
        how.accept(running);
    }

    /** Starts over if a plugin's thread deletes a file meanwhile, as such a copy shows no one moment. */
    private Path snapshot(Path from) {
        Path to = io(() -> Files.createTempDirectory(root, "after-crash"));
        try {
            copy(from, to);
            return to;
        } catch (UncheckedIOException failure) {
            if (failure.getCause() instanceof NoSuchFileException && Files.isDirectory(from)) {
                return snapshot(from);
            }
            throw failure;
        }
    }

    /** In the order of their names, which takes a database before its write-ahead log. */
    private static void copy(Path from, Path to) {
        try (Stream<Path> files = io(() -> Files.walk(from))) {
            files.sorted().forEach(file ->
                io(() -> Files.copy(file, to.resolve(from.relativize(file)), REPLACE_EXISTING, COPY_ATTRIBUTES)));
        }
    }

    private String situation() {
        List<String> lines = log.lines();
        return "The log ends:\n" + String.join("\n", lines.subList(Math.max(0, lines.size() - 10), lines.size()))
            + players.stream().map(player -> "\n" + player).collect(Collectors.joining());
    }

    private interface FileWork<T> {
        T run() throws IOException;
    }

    private static <T> T io(FileWork<T> work) {
        try {
            return work.run();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
