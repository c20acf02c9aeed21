package dev.cinderdeep.serverapi;

import java.io.File;
import java.util.logging.Logger;
import org.bukkit.Server;

/** What a plugin learns from the class loader that the server gave it. No part of Bukkit. */
public interface PluginContext {
    String pluginName();

    String pluginVersion();

    Server server();

    File dataFolder();

    Logger logger();

    boolean enabled();
}
