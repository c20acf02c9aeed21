package dev.cinderdeep.sandbox.world;

import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.engine.NotActedOut;
import dev.cinderdeep.sandbox.engine.Saves;
import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.entity.SandboxItem;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import org.bukkit.Chunk;
import org.bukkit.Difficulty;
import org.bukkit.FluidCollisionMode;
import org.bukkit.GameRule;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Enemy;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.generator.structure.GeneratedStructure;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.RayTraceResult;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/** One flat world. */
public final class SandboxWorld implements World {
    private static final int PARTICLE_RANGE = 32;

    private final SandboxServer server;
    private final String name;
    private final Key dimension;
    private final UUID id;
    private final int groundLevel;
    private final Path folder;
    private final GameRules rules;
    private final Sky sky;
    private final WorldEntities entities;
    private final WorldChunks chunks;
    private final Landscape landscape = new Landscape();
    private Difficulty difficulty;

    SandboxWorld(SandboxServer server, String name, Key dimension,
        List<net.minestom.server.instance.block.Block> layers) {
        this.server = server;
        this.name = name;
        this.dimension = dimension;
        Path level = server.folder().resolve(server.settings().levelName());
        boolean isMain = name.equals(server.settings().levelName());
        // As from 26.1 on.
        folder = isMain ? level : level.resolve("dimensions/minecraft").resolve(name);
        CompoundBinaryTag saved = Saves.read(folder.resolve("level.dat")).orElse(CompoundBinaryTag.empty());
        id = UUID.fromString(saved.getString("id", UUID.randomUUID().toString()));
        groundLevel = WorldChunks.MIN_Y + layers.size();
        rules = new GameRules(saved.getCompound("rules"));
        difficulty = Difficulty.valueOf(saved.getString("difficulty", Difficulty.EASY.name()));
        entities = new WorldEntities(this);
        chunks = new WorldChunks(this, id, new ChunkStore(folder, layers));
        chunks.instance().setTime(saved.getLong("time"));
        boolean sharesClock = !isMain && server.settings().sharesClock();
        sky = new Sky((sharesClock ? server.worlds().main().chunks() : chunks).instance(), saved);
        // The id is on disk from the start, so that it outlives a crash.
        saveLevel();
    }

    public static SandboxWorld of(Location location) {
        if (location.getWorld() instanceof SandboxWorld world) {
            return world;
        }
        throw new IllegalArgumentException("Target world cannot be null");
    }

    public SandboxServer server() {
        return server;
    }

    public GameRules rules() {
        return rules;
    }

    public WorldChunks chunks() {
        return chunks;
    }

    public WorldEntities entities() {
        return entities;
    }

    public Landscape landscape() {
        return landscape;
    }

    public Stream<SandboxPlayer> players() {
        return server.players().online().stream().filter(player -> player.getWorld() == this);
    }

    public boolean isBrightOutside() {
        return sky.isBright();
    }

    /** What an "always day" plugin does, by cancelling the events of time and weather. */
    public void lockAtNoon() {
        sky.lockAtNoon();
    }

    public Block blockAt(Point at) {
        return getBlockAt(at.blockX(), at.blockY(), at.blockZ());
    }

    public void tick() {
        int rate = rules.isOn(GameRule.DO_DAYLIGHT_CYCLE) ? 1 : 0;
        if (chunks.instance().getTimeRate() != rate) {
            chunks.instance().setTimeRate(rate);
        }
        chunks.tick();
        entities.tick();
    }

    public void save() {
        saveLevel();
        chunks.saveAll();
    }

    Key dimension() {
        return dimension;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public UUID getUID() {
        return id;
    }

    @Override
    public File getWorldFolder() {
        return folder.toFile();
    }

    @Override
    public int getMinHeight() {
        return WorldChunks.MIN_Y;
    }

    @Override
    public int getMaxHeight() {
        return WorldChunks.MAX_Y;
    }

    @Override
    public Location getSpawnLocation() {
        return new Location(this, 0.5, groundLevel, 0.5);
    }

    @Override
    public Difficulty getDifficulty() {
        return difficulty;
    }

    @Override
    public void setDifficulty(Difficulty difficulty) {
        this.difficulty = difficulty;
    }

    @Override
    public long getTime() {
        return sky.time();
    }

    @Override
    public void setTime(long time) {
        sky.setTime(time);
    }

    @Override
    public long getFullTime() {
        return sky.fullTime();
    }

    @Override
    public boolean isThundering() {
        return sky.isThundering();
    }

    @Override
    public void setThundering(boolean thundering) {
        sky.setThundering(thundering);
    }

    @Override
    public boolean hasStorm() {
        return sky.hasStorm();
    }

    @Override
    public void setStorm(boolean storm) {
        sky.setStorm(storm);
    }

    @Override
    public <T> T getGameRuleValue(GameRule<T> rule) {
        return rules.get(rule);
    }

    @Override
    public <T> boolean setGameRule(GameRule<T> rule, T value) {
        rules.set(rule, value);
        players().forEach(SandboxPlayer::showRespawnRule);
        return true;
    }

    @Override
    public Block getBlockAt(int x, int y, int z) {
        return new SandboxBlock(this, new BlockVec(x, y, z));
    }

    @Override
    public Block getBlockAt(Location location) {
        return blockAt(Places.pos(location));
    }

    @Override
    public Chunk getChunkAt(int x, int z) {
        chunks.load(new ChunkPos(x, z));
        return new SandboxChunk(this, new ChunkPos(x, z));
    }

    @Override
    public CompletableFuture<Chunk> getChunkAtAsync(int x, int z) {
        return server.isPrimaryThread() && isChunkLoaded(x, z) ? CompletableFuture.completedFuture(getChunkAt(x, z))
            : CompletableFuture.supplyAsync(() -> getChunkAt(x, z), this::loadInBackground);
    }

    @Override
    public boolean isChunkLoaded(int x, int z) {
        return chunks.isLoaded(new ChunkPos(x, z));
    }

    @Override
    public boolean addPluginChunkTicket(int x, int z, Plugin plugin) {
        return chunks.addTicket(new ChunkPos(x, z), plugin);
    }

    @Override
    public boolean removePluginChunkTicket(int x, int z, Plugin plugin) {
        return chunks.removeTicket(new ChunkPos(x, z), plugin);
    }

    @Override
    public void removePluginChunkTickets(Plugin plugin) {
        chunks.removeTickets(plugin);
    }

    @Override
    public <T extends Entity> T spawn(Location location, Class<T> type) {
        return spawn(location, type, true, null);
    }

    @Override
    public <T extends Entity> T spawn(Location location, Class<T> type, boolean randomizeData,
        @Nullable Consumer<? super T> beforeSpawn) {
        SandboxEntity entity = create(location, type, randomizeData);
        if (beforeSpawn != null) {
            beforeSpawn.accept(type.cast(entity));
        }
        entities.add(entity, CreatureSpawnEvent.SpawnReason.CUSTOM);
        return type.cast(entity);
    }

    @Override
    public <T extends Entity> T createEntity(Location location, Class<T> type) {
        return type.cast(create(location, type, false));
    }

    private SandboxEntity create(Location location, Class<? extends Entity> type, boolean randomizeData) {
        EntityType kind = Stream.of(EntityType.values()).filter(it -> it.getEntityClass() == type).findAny()
            .orElseThrow(() -> new IllegalArgumentException("Cannot spawn an entity for " + type.getName()));
        if (difficulty == Difficulty.PEACEFUL && Enemy.class.isAssignableFrom(type)) {
            throw new IllegalStateException("Cannot spawn " + kind + " on Peaceful");
        }
        return entities.create(kind, Places.location(this, Places.pos(location)), randomizeData);
    }

    @Override
    public Item dropItem(Location location, ItemStack item) {
        SandboxItem entity =
            new SandboxItem(Places.location(this, Places.pos(location)), item, SandboxItem.PICKUP_DELAY);
        entities.add(entity, CreatureSpawnEvent.SpawnReason.CUSTOM);
        return entity;
    }

    @Override
    public void spawnParticle(Particle particle, double x, double y, double z, int count, double offsetX,
        double offsetY, double offsetZ, double extra) {
        players().filter(player -> player.position().distance(new Vec(x, y, z)) < PARTICLE_RANGE).forEach(
            player -> player.spawnParticle(particle, x, y, z, count, offsetX, offsetY, offsetZ, extra, null, false));
    }

    @Override
    public List<Entity> getEntities() {
        return new ArrayList<>(entities.all());
    }

    @Override
    public Collection<Entity> getNearbyEntities(BoundingBox box, @Nullable Predicate<? super Entity> filter) {
        return entities.all().stream().filter(it -> it.box(0).overlaps(box) && (filter == null || filter.test(it)))
            .collect(Collectors.toCollection(ArrayList::new));
    }

    @Override
    public List<Player> getPlayers() {
        return getEntities().stream().filter(Player.class::isInstance).map(Player.class::cast).toList();
    }

    @Override
    public @Nullable RayTraceResult rayTraceBlocks(Location start, Vector direction, double maxDistance,
        FluidCollisionMode fluids, boolean ignorePassableBlocks) {
        if (fluids != FluidCollisionMode.NEVER || !ignorePassableBlocks) {
            throw new NotActedOut("a ray that fluids or passable blocks stop");
        }
        Vec line = new Vec(direction.getX(), direction.getY(), direction.getZ()).normalize().mul(maxDistance);
        double share = Rays.clearShare(this, Places.pos(start), line);
        Point hit = Places.pos(start).add(line.mul(share));
        return share == 1 ? null : new RayTraceResult(new Vector(hit.x(), hit.y(), hit.z()), null);
    }

    @Override
    public @Nullable RayTraceResult rayTraceEntities(Location start, Vector direction, double maxDistance,
        double raySize,
        @Nullable Predicate<? super Entity> filter) {
        Point from = Places.pos(start);
        Vec line = new Vec(direction.getX(), direction.getY(), direction.getZ()).normalize().mul(maxDistance);
        Point low = from.add(line.min(0)).sub(raySize + 1);
        Point high = from.add(line.max(0)).add(raySize + 1);
        List<SandboxEntity> near =
            entities.touching(new BoundingBox(low.x(), low.y(), low.z(), high.x(), high.y(), high.z()));
        return Rays.firstEntity(near.stream().filter(it -> filter == null || filter.test(it)).toList(), from, line,
            raySize);
    }

    @Override
    public Collection<GeneratedStructure> getStructures(int x, int z) {
        return landscape.structuresIn(new ChunkPos(x, z));
    }

    @Override
    public String toString() {
        return name;
    }

    /** An unloaded world's chunks never come. */
    private void loadInBackground(Runnable load) {
        server.worlds().backgroundLoads().execute(() -> {
            if (server.worlds().find(name) == this) {
                load.run();
            }
        });
    }

    private void saveLevel() {
        Saves.write(getWorldFolder().toPath().resolve("level.dat"), CompoundBinaryTag.builder()
            .putString("id", id.toString()).putString("difficulty", difficulty.name()).put(sky.save())
            .put("rules", rules.save()).build());
    }
}
