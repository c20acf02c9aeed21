package dev.cinderdeep.sandbox.harness;

import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.engine.ServerLog;
import java.io.File;
import java.io.InputStream;
import java.util.logging.Logger;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** The plugin that a test's listeners, tasks and tickets belong to. */
record OtherPlugin(SandboxServer getServer) implements Plugin {
    @Override
    public String getName() {
        return "Other";
    }

    @Override
    public Logger getLogger() {
        return ServerLog.forPlugin(getServer.getLogger(), getName());
    }

    @Override
    public File getDataFolder() {
        return getServer.folder().resolve("plugins").resolve(getName()).toFile();
    }

    @Override
    public @Nullable InputStream getResource(String filename) {
        return null;
    }

    @Override
    public boolean isEnabled() {
        return !getServer.isStopping();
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
