package org.example.neighbours;

import org.bukkit.plugin.java.JavaPlugin;

/** Its regions are in {@link com.sk89q.worldguard.WorldGuard}. */
public final class WorldGuard extends JavaPlugin {
}
