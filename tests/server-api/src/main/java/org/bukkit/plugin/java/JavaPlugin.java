package org.bukkit.plugin.java;

import dev.cinderdeep.serverapi.PluginContext;
import java.io.File;
import java.io.InputStream;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.command.PluginCommand;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginDescriptionFile;
import org.jspecify.annotations.Nullable;

public abstract class JavaPlugin implements Plugin {
    private final PluginContext context;

    public JavaPlugin() {
        if (!(getClass().getClassLoader() instanceof PluginContext loader)) {
            throw new IllegalStateException("JavaPlugin requires to be created by a valid classloader.");
        }
        context = loader;
    }

    @Override
    public final String getName() {
        return context.pluginName();
    }

    @Override
    public final Server getServer() {
        return context.server();
    }

    @Override
    public Logger getLogger() {
        return context.logger();
    }

    @Override
    public final File getDataFolder() {
        return context.dataFolder();
    }

    @Override
    public final boolean isEnabled() {
        return context.enabled();
    }

    @Override
    public @Nullable InputStream getResource(String filename) {
        return getClass().getClassLoader().getResourceAsStream(filename);
    }

    public final PluginDescriptionFile getDescription() {
        return new PluginDescriptionFile(context.pluginVersion());
    }

    public @Nullable PluginCommand getCommand(String name) {
        return getServer().getPluginCommand(getName() + ":" + name);
    }

    @Override
    public void onLoad() {
    }

    @Override
    public void onEnable() {
    }

    @Override
    public void onDisable() {
    }
}
