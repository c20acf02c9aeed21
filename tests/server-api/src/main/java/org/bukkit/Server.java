package org.bukkit;

import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.logging.Logger;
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
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.ServicesManager;
import org.bukkit.profile.PlayerProfile;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.scoreboard.ScoreboardManager;
import org.jspecify.annotations.Nullable;

public interface Server {
    String getName();

    String getBukkitVersion();

    Logger getLogger();

    PluginManager getPluginManager();

    ServicesManager getServicesManager();

    BukkitScheduler getScheduler();

    ScoreboardManager getScoreboardManager();

    ConsoleCommandSender getConsoleSender();

    @Nullable PluginCommand getPluginCommand(String name);

    boolean dispatchCommand(CommandSender sender, String commandLine);

    Collection<? extends Player> getOnlinePlayers();

    @Nullable Player getPlayer(UUID id);

    OfflinePlayer getOfflinePlayer(UUID id);

    @Nullable Entity getEntity(UUID id);

    GameMode getDefaultGameMode();

    List<World> getWorlds();

    @Nullable World getWorld(String name);

    @Nullable World getWorld(UUID id);

    @Nullable World createWorld(WorldCreator creator);

    boolean unloadWorld(World world, boolean save);

    BlockData createBlockData(String data);

    BossBar createBossBar(@Nullable String title, BarColor color, BarStyle style, BarFlag... flags);

    Inventory createInventory(@Nullable InventoryHolder owner, int size, String title);

    boolean isPrimaryThread();

    void shutdown();

    PlayerProfile createPlayerProfile(@Nullable UUID id, @Nullable String name);
}
