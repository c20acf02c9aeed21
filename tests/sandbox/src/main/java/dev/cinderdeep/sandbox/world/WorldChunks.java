package dev.cinderdeep.sandbox.world;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.entity.SandboxEntity;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.DynamicChunk;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.SharedInstance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.world.DimensionType;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** A world's blocks: loads chunks when they are touched, and unloads those that nothing holds. */
public final class WorldChunks {
    public static final int MIN_Y = -64;
    public static final int MAX_Y = 320;
    private static final int GRACE_TICKS = 20;
    /** Between a chunk's unload event and its save. On Paper that can take far longer. */
    private static final int HIDDEN_TICKS = 2;
    private static final int TICKET_MARGIN = 2;

    private final SandboxWorld world;
    private final ChunkStore store;
    private final InstanceContainer instance;
    private final Map<ChunkPos, Set<Plugin>> tickets = new LinkedHashMap<>();
    private final Map<ChunkPos, Long> lastWanted = new LinkedHashMap<>();
    private final Set<ChunkPos> changed = new HashSet<>();
    /** Tickets whose rings are yet to load. */
    private final Set<ChunkPos> newTickets = new LinkedHashSet<>();
    /** Their unload event has been called, and they have yet to be saved. */
    private final Set<ChunkPos> hidden = new LinkedHashSet<>();
    private long ticks;

    WorldChunks(SandboxWorld world, UUID id, ChunkStore store) {
        this.world = world;
        this.store = store;
        instance = new InstanceContainer(id, DimensionType.OVERWORLD, store, world.dimension()) {
            // Minestom keeps a view for each chunk and each identity of this list, which it would make anew each time.
            @Override
            public List<SharedInstance> getSharedInstances() {
                return List.of();
            }

            // Bukkit's calls return with the chunk loaded.
            @Override
            protected CompletableFuture<Chunk> retrieveChunk(int x, int z) {
                world.server().mainThread().require("chunk load");
                Chunk chunk = super.retrieveChunk(x, z).join();
                lastWanted.put(new ChunkPos(x, z), ticks);
                return CompletableFuture.completedFuture(chunk);
            }
        };
        instance.setChunkSupplier(world.server().engine().isListening() ? LightingChunk::new : DynamicChunk::new);
        instance.viewDistance(world.server().settings().viewDistance());
        MinecraftServer.getInstanceManager().registerInstance(instance);
    }

    public InstanceContainer instance() {
        return instance;
    }

    public boolean isLoaded(ChunkPos at) {
        return instance.isChunkLoaded(at.x(), at.z());
    }

    public Chunk load(ChunkPos at) {
        world.server().mainThread().require("chunk access");
        if (!isLoaded(at)) {
            world.server().worlds().backgroundLoads().finish();
        }
        lastWanted.put(at, ticks);
        return instance.loadChunk(at.x(), at.z()).join();
    }

    public Block block(Point at) {
        load(ChunkPos.of(at));
        return at.y() < MIN_Y || at.y() >= MAX_Y ? Block.VOID_AIR : instance.getBlock(at);
    }

    public void setBlock(Point at, Block block) {
        if (at.y() < MIN_Y || at.y() >= MAX_Y || block(at).stateId() == block.stateId()) {
            return;
        }
        changed.add(ChunkPos.of(at));
        Block old = block(at);
        instance.setBlock(at, block, false);
        // A block entity outlives a change of state, but not of block.
        if (old.registry().isBlockEntity() && !old.compare(block)) {
            BlockEntity gone = store.blockEntities(ChunkPos.of(at)).remove(at.asBlockVec());
            if (gone != null) {
                gone.spill(world.blockAt(at).getLocation());
            }
        }
    }

    @Nullable BlockEntity blockEntity(BlockVec at) {
        return block(at).registry().isBlockEntity()
            ? store.blockEntities(ChunkPos.of(at)).computeIfAbsent(at, _ -> new BlockEntity()) : null;
    }

    public boolean seesSky(Point from) {
        return IntStream.range(from.blockY(), MAX_Y).allMatch(y -> block(from.withY(y)).registry().lightBlocked() == 0);
    }

    boolean addTicket(ChunkPos at, Plugin plugin) {
        if (!plugin.isEnabled()) {
            throw new IllegalArgumentException("plugin is not enabled");
        }
        load(at);
        newTickets.add(at);
        return tickets.computeIfAbsent(at, _ -> new LinkedHashSet<>()).add(plugin);
    }

    boolean removeTicket(ChunkPos at, Plugin plugin) {
        world.server().mainThread().require("chunk ticket removal");
        Set<Plugin> holders = tickets.get(at);
        boolean removed = holders != null && holders.remove(plugin);
        tickets.remove(at, Set.of());
        return removed;
    }

    void removeTickets(Plugin plugin) {
        List.copyOf(tickets.keySet()).forEach(at -> removeTicket(at, plugin));
    }

    public Set<ChunkPos> ticketed() {
        return Set.copyOf(tickets.keySet());
    }

    void tick() {
        store.takeWaitingEntities().forEach(world.entities()::restore);
        List<ChunkPos> rings = newTickets.stream().filter(tickets::containsKey).flatMap(WorldChunks::heldBy).toList();
        newTickets.clear();
        rings.forEach(at -> instance.loadChunk(at.x(), at.z()).join());
        if (++ticks % GRACE_TICKS == 0) {
            hideUnwanted();
        } else if (ticks % GRACE_TICKS == HIDDEN_TICKS && !hidden.isEmpty()) {
            unloadHidden();
        }
    }

    private Set<ChunkPos> heldByTickets() {
        return tickets.keySet().stream().flatMap(WorldChunks::heldBy).collect(Collectors.toSet());
    }

    private void unloadHidden() {
        Set<ChunkPos> ticketed = heldByTickets();
        for (ChunkPos at : hidden) {
            if (ticketed.contains(at) || isHeld(at) || ticks - lastWanted.getOrDefault(at, ticks) < GRACE_TICKS) {
                world.entities().reveal(at);
            } else {
                unload(at);
            }
        }
        hidden.clear();
    }

    private void hideUnwanted() {
        Set<ChunkPos> ticketed = heldByTickets();
        for (ChunkPos at : List.copyOf(lastWanted.keySet())) {
            if (ticketed.contains(at) || isHeld(at)) {
                lastWanted.put(at, ticks);
            } else if (ticks - lastWanted.getOrDefault(at, ticks) >= GRACE_TICKS) {
                hidden.add(at);
                world.entities().hide(at);
            }
        }
    }

    void saveAll() {
        lastWanted.keySet().forEach(this::save);
    }

    private boolean isHeld(ChunkPos at) {
        boolean spawnChunk = world == world.server().worlds().main() && at.distance(new ChunkPos(0, 0)) <= 2;
        return spawnChunk
            || world.players().anyMatch(it -> at.distance(it.chunk()) <= it.body().effectiveViewDistance());
    }

    /** A plugin's ticket is at the forced level, so two rings around it are loaded in full. */
    private static Stream<ChunkPos> heldBy(ChunkPos ticket) {
        return IntStream.rangeClosed(-TICKET_MARGIN, TICKET_MARGIN).boxed().flatMap(x -> IntStream
            .rangeClosed(-TICKET_MARGIN, TICKET_MARGIN).mapToObj(z -> new ChunkPos(ticket.x() + x, ticket.z() + z)));
    }

    private void unload(ChunkPos at) {
        save(at);
        world.entities().in(at).forEach(entity -> entity.remove(EntityRemoveEvent.Cause.UNLOAD));
        lastWanted.remove(at);
        instance.unloadChunk(requireNonNull(instance.getChunk(at.x(), at.z())));
    }

    private void save(ChunkPos at) {
        if (changed.remove(at)) {
            store.saveChunk(requireNonNull(instance.getChunk(at.x(), at.z())));
        }
        store.saveBlockEntities(at);
        store.saveEntities(at, world.entities().in(at).stream()
            .filter(entity -> entity.isPersistent() && !entity.isDead()).map(SandboxEntity::save).toList());
    }
}
