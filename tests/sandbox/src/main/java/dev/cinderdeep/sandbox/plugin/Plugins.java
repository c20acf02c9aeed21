package dev.cinderdeep.sandbox.plugin;

import dev.cinderdeep.sandbox.SandboxServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.event.server.PluginEnableEvent;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** Loads plugins/*.jar, enables them in the order that they ask for, and takes them down again. */
public final class Plugins implements PluginManager {
    private final SandboxServer server;
    private final Map<String, JavaPlugin> loaded = new LinkedHashMap<>();
    private final List<PluginClassLoader> classLoaders = new CopyOnWriteArrayList<>();

    private record Candidate(Path jar, PluginYml yml) {
    }

    public Plugins(SandboxServer server) {
        this.server = server;
    }

    /** Passes over those that are loaded already, so a second call brings in a jar that was added since. */
    public void loadAndEnableAll() {
        Map<String, Candidate> waiting = discover();
        List<JavaPlugin> earlier = List.copyOf(loaded.values());
        waiting.keySet().removeAll(loaded.keySet());
        while (!waiting.isEmpty()) {
            load(waiting.keySet().iterator().next(), waiting);
        }
        loaded.values().stream().filter(plugin -> !earlier.contains(plugin)).toList().forEach(this::enable);
    }

    public void disableAll() {
        List.copyOf(loaded.values()).reversed().forEach(this::disablePlugin);
        loaded.clear();
        server.commands().forgetPluginCommands();
        server.permissions().forgetAll();
    }

    /** Lets go of the jars without a word to their plugins, as a killed process does. */
    public void abandonAll() {
        classLoaders.forEach(this::close);
    }

    @Override
    public @Nullable Plugin getPlugin(String name) {
        return loaded.get(name);
    }

    @Override
    public Plugin[] getPlugins() {
        return loaded.values().toArray(Plugin[]::new);
    }

    @Override
    public boolean isPluginEnabled(String name) {
        Plugin plugin = getPlugin(name);
        return plugin != null && plugin.isEnabled();
    }

    @Override
    public void callEvent(Event event) {
        server.events().call(event);
    }

    @Override
    public void registerEvents(Listener listener, Plugin plugin) {
        server.events().register(listener, plugin);
    }

    @Override
    public void registerEvent(Class<? extends Event> event, Listener listener, EventPriority priority,
        EventExecutor executor, Plugin plugin, boolean ignoreCancelled) {
        server.events().register(event, listener, priority, executor, plugin, ignoreCancelled);
    }

    @Override
    public void disablePlugin(Plugin plugin) {
        if (!plugin.isEnabled()) {
            return;
        }
        PluginClassLoader loader = loaderOf(plugin);
        plugin.getLogger().info("Disabling " + plugin.getName() + " v" + loader.yml().version());
        callEvent(new PluginDisableEvent(plugin));
        // The flag falls first: in onDisable no listener hears anything, and no task or ticket can be added.
        loader.setEnabled(false);
        try {
            plugin.onDisable();
        } catch (RuntimeException | Error failure) {
            server.getLogger().log(Level.SEVERE, "Error occurred while disabling " + plugin.getName(), failure);
        }
        close(loader);
        server.getScheduler().cancelTasks(plugin);
        server.getServicesManager().unregisterAll(plugin);
        server.events().unregister(plugin);
        server.worlds().all().forEach(world -> world.removePluginChunkTickets(plugin));
    }

    private Map<String, Candidate> discover() {
        Map<String, Candidate> found = new LinkedHashMap<>();
        try (Stream<Path> files = Files.list(Files.createDirectories(server.folder().resolve("plugins")))) {
            for (Path jar : files.filter(file -> file.toString().endsWith(".jar")).sorted().toList()) {
                try {
                    PluginYml yml = PluginYml.read(jar);
                    if (found.putIfAbsent(yml.name(), new Candidate(jar, yml)) != null) {
                        throw new IOException("Ambiguous plugin name '" + yml.name() + "'");
                    }
                } catch (IOException | RuntimeException failure) {
                    refuse(jar, failure);
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return found;
    }

    private void load(String name, Map<String, Candidate> waiting) {
        Candidate candidate = waiting.remove(name);
        if (candidate == null) {
            return;
        }
        PluginYml yml = candidate.yml();
        Stream.concat(yml.depend().stream(), yml.softDepend().stream()).forEach(other -> load(other, waiting));
        waiting.values().stream().map(Candidate::yml).filter(other -> other.loadBefore().contains(name)).toList()
            .forEach(other -> load(other.name(), waiting));
        try {
            if (!loaded.keySet().containsAll(yml.depend())) {
                throw new IOException("Unknown or missing dependency among " + yml.depend());
            }
            PluginClassLoader loader = new PluginClassLoader(server, candidate.jar(), yml, classLoaders);
            classLoaders.add(loader);
            JavaPlugin plugin = loader.instantiate();
            plugin.onLoad();
            loaded.put(name, plugin);
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError failure) {
            refuse(candidate.jar(), failure);
        }
    }

    private void enable(JavaPlugin plugin) {
        PluginClassLoader loader = loaderOf(plugin);
        server.permissions().declare(loader.yml());
        loader.yml().commands().forEach((name, command) -> server.commands().register(plugin, name, command));
        plugin.getLogger().info("Enabling " + plugin.getName() + " v" + loader.yml().version());
        loader.setEnabled(true);
        try {
            plugin.onEnable();
        } catch (RuntimeException | Error failure) {
            server.getLogger().log(Level.SEVERE, "Error occurred while enabling " + plugin.getName(), failure);
            disablePlugin(plugin);
            return;
        }
        callEvent(new PluginEnableEvent(plugin));
    }

    private void refuse(Path jar, Throwable failure) {
        server.getLogger().log(Level.SEVERE, "Could not load plugin '" + jar.getFileName() + "'", failure);
    }

    private void close(PluginClassLoader loader) {
        classLoaders.remove(loader);
        loader.setEnabled(false);
        try {
            loader.close();
        } catch (IOException failure) {
            server.getLogger().log(Level.WARNING, "Error closing the class loader of " + loader.getName(), failure);
        }
    }

    private static PluginClassLoader loaderOf(Plugin plugin) {
        if (plugin.getClass().getClassLoader() instanceof PluginClassLoader loader) {
            return loader;
        }
        throw new IllegalArgumentException("Only expects java plugins.");
    }
}
