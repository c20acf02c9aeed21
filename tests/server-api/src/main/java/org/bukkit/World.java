package org.bukkit;

import java.io.File;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.generator.WorldInfo;
import org.bukkit.generator.structure.GeneratedStructure;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.RayTraceResult;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

public interface World extends WorldInfo {
    String getName();

    UUID getUID();

    File getWorldFolder();

    int getMinHeight();

    int getMaxHeight();

    Location getSpawnLocation();

    Difficulty getDifficulty();

    void setDifficulty(Difficulty difficulty);

    long getTime();

    void setTime(long time);

    long getFullTime();

    boolean isThundering();

    void setThundering(boolean thundering);

    boolean hasStorm();

    void setStorm(boolean storm);

    <T> @Nullable T getGameRuleValue(GameRule<T> rule);

    <T> boolean setGameRule(GameRule<T> rule, T value);

    Block getBlockAt(int x, int y, int z);

    Block getBlockAt(Location location);

    Chunk getChunkAt(int x, int z);

    CompletableFuture<Chunk> getChunkAtAsync(int x, int z);

    boolean isChunkLoaded(int x, int z);

    boolean addPluginChunkTicket(int x, int z, Plugin plugin);

    boolean removePluginChunkTicket(int x, int z, Plugin plugin);

    void removePluginChunkTickets(Plugin plugin);

    <T extends Entity> T createEntity(Location location, Class<T> type);

    <T extends Entity> T spawn(Location location, Class<T> type);

    <T extends Entity> T spawn(Location location, Class<T> type, boolean randomizeData,
        @Nullable Consumer<? super T> beforeSpawn);

    Item dropItem(Location location, ItemStack item);

    List<Entity> getEntities();

    List<Player> getPlayers();

    Collection<Entity> getNearbyEntities(BoundingBox box, @Nullable Predicate<? super Entity> filter);

    @Nullable RayTraceResult rayTraceBlocks(Location start, Vector direction, double maxDistance,
        FluidCollisionMode fluids, boolean ignorePassableBlocks);

    @Nullable RayTraceResult rayTraceEntities(Location start, Vector direction, double maxDistance, double raySize,
        @Nullable Predicate<? super Entity> filter);

    void spawnParticle(Particle particle, double x, double y, double z, int count, double offsetX, double offsetY,
        double offsetZ, double extra);

    Collection<GeneratedStructure> getStructures(int x, int z);
}
