package org.bukkit.plugin;

import java.io.File;
import java.io.InputStream;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.jspecify.annotations.Nullable;

public interface Plugin {
    String getName();

    Server getServer();

    Logger getLogger();

    File getDataFolder();

    @Nullable InputStream getResource(String filename);

    boolean isEnabled();

    void onLoad();

    void onEnable();

    void onDisable();
}
