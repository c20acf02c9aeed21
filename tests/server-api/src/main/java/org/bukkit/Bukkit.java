package org.bukkit;

import static java.util.Objects.requireNonNull;

import org.bukkit.block.data.BlockData;
import org.jspecify.annotations.Nullable;

public final class Bukkit {
    private static volatile @Nullable Server server;

    private Bukkit() {
    }

    public static Server getServer() {
        return requireNonNull(server, "No server is running");
    }

    public static void setServer(Server running) {
        server = running;
    }

    public static BlockData createBlockData(String data) {
        return getServer().createBlockData(data);
    }
}
