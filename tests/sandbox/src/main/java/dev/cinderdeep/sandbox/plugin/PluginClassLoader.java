package dev.cinderdeep.sandbox.plugin;

import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.engine.ServerLog;
import dev.cinderdeep.serverapi.PluginContext;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** One plugin's classes. What the jar lacks is looked for in the other plugins, as Bukkit does. */
final class PluginClassLoader extends URLClassLoader implements PluginContext {
    private final SandboxServer server;
    private final PluginYml description;
    private final Collection<PluginClassLoader> neighbours;
    private final Logger logger;
    private volatile boolean enabled;

    PluginClassLoader(SandboxServer server, Path jar, PluginYml description, Collection<PluginClassLoader> neighbours)
        throws IOException {
        super(description.name(), new URL[] {jar.toUri().toURL()}, PluginClassLoader.class.getClassLoader());
        this.server = server;
        this.description = description;
        this.neighbours = neighbours;
        this.logger = ServerLog.forPlugin(server.getLogger(), description.name());
    }

    JavaPlugin instantiate() throws ReflectiveOperationException {
        return loadClass(description.main()).asSubclass(JavaPlugin.class).getDeclaredConstructor().newInstance();
    }

    PluginYml yml() {
        return description;
    }

    void setEnabled(boolean enabled) {
        this.enabled = enabled;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String file = name.replace('.', '/') + ".class";
        if (findResource(file) == null) {
            for (PluginClassLoader neighbour : neighbours) {
                if (neighbour.findResource(file) != null) {
                    return neighbour.loadClass(name);
                }
            }
        }
        return super.findClass(name);
    }

    /** Only the plugin's own jar is searched, as every plugin has a plugin.yml. */
    @Override
    public @Nullable URL getResource(String name) {
        return findResource(name);
    }

    @Override
    public String pluginVersion() {
        return description.version();
    }

    @Override
    public Server server() {
        return server;
    }

    @Override
    public String pluginName() {
        return description.name();
    }

    @Override
    public File dataFolder() {
        return server.folder().resolve("plugins").resolve(description.name()).toFile();
    }

    @Override
    public Logger logger() {
        return logger;
    }

    @Override
    public boolean enabled() {
        return enabled;
    }
}
