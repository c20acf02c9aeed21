package dev.cinderdeep.sandbox.world;

import dev.cinderdeep.sandbox.entity.EntityFactory;
import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.mob.SandboxMob;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.instance.EntityTracker;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.bukkit.event.entity.ItemSpawnEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.event.world.EntitiesUnloadEvent;
import org.bukkit.util.BoundingBox;
import org.jspecify.annotations.Nullable;

/** The entities in one world, in the order that they came. */
public final class WorldEntities {
    /** From an entity's middle to its side. */
    private static final int WIDEST_REACH = 9;

    private final SandboxWorld world;
    private final Map<UUID, SandboxEntity> present = new LinkedHashMap<>();

    WorldEntities(SandboxWorld world) {
        this.world = world;
    }

    public List<SandboxEntity> all() {
        world.server().mainThread().require("entity lookup");
        return List.copyOf(present.values());
    }

    public @Nullable SandboxEntity find(UUID id) {
        world.server().mainThread().require("entity lookup");
        return present.get(id);
    }

    /** Makes an entity that is not in the world yet. */
    public SandboxEntity create(EntityType type, Location place, boolean defaultData) {
        world.server().mainThread().require("entity add");
        place.checkFinite();
        SandboxEntity entity = EntityFactory.create(type, UUID.randomUUID(), place);
        if (defaultData && entity instanceof SandboxMob mob) {
            mob.applyDefaultData();
        }
        return entity;
    }

    /** Returns whether listeners let it in. One that they keep out is left invalid, with no removal event. */
    public boolean add(SandboxEntity entity, SpawnReason reason) {
        entity.setSpawnReason(reason);
        EntitySpawnEvent event = switch (entity) {
            case LivingEntity living -> new CreatureSpawnEvent(living, reason);
            case Item item -> new ItemSpawnEvent(item);
            case Projectile projectile -> new ProjectileLaunchEvent(projectile);
            default -> new EntitySpawnEvent(entity);
        };
        if (entity.isRemoved() || !world.server().events().allows(event) || entity.isRemoved()) {
            entity.discard();
            return false;
        }
        place(entity);
        return true;
    }

    public void track(SandboxEntity entity) {
        present.put(entity.getUniqueId(), entity);
    }

    public void forget(SandboxEntity entity) {
        present.remove(entity.getUniqueId(), entity);
    }

    /** Looks only into the chunks around the box, as a server does. */
    List<SandboxEntity> touching(BoundingBox box) {
        world.server().mainThread().require("entity lookup");
        List<SandboxEntity> found = new ArrayList<>();
        for (int x = (int) (box.getMinX() - WIDEST_REACH) >> 4; x <= (int) (box.getMaxX() + WIDEST_REACH) >> 4; x++) {
            for (int z = (int) (box.getMinZ() - WIDEST_REACH) >> 4; z <= (int) (box.getMaxZ() + WIDEST_REACH) >> 4;
                z++) {
                if (world.isChunkLoaded(x, z)) {
                    world.chunks().instance().getEntityTracker().chunkEntities(x, z, EntityTracker.Target.ENTITIES)
                        .stream().map(body -> present.get(body.getUuid()))
                        .filter(entity -> entity != null && entity.box(0).overlaps(box)).forEach(found::add);
                }
            }
        }
        return found;
    }

    List<SandboxEntity> in(ChunkPos at) {
        return present.values().stream().filter(it -> !(it instanceof Player) && it.chunk().equals(at)).toList();
    }

    /** As Paper does before it saves a chunk: its entities are then neither valid nor dead, and stand still. */
    void hide(ChunkPos at) {
        List<SandboxEntity> leaving = in(at);
        if (!leaving.isEmpty()) {
            world.server().events().call(
                new EntitiesUnloadEvent(world, new SandboxChunk(world, at), List.copyOf(leaving)));
            leaving.forEach(entity -> entity.setHidden(true));
        }
    }

    /** For a chunk that is wanted again before it was saved. */
    void reveal(ChunkPos at) {
        List<SandboxEntity> back = in(at);
        back.forEach(entity -> entity.setHidden(false));
        world.server().events().call(new EntitiesLoadEvent(world, new SandboxChunk(world, at), List.copyOf(back)));
    }

    /** Saved entities come back with one load event, and no spawn event. */
    void restore(ChunkPos at, List<CompoundBinaryTag> saves) {
        List<Entity> restored = new ArrayList<>();
        for (CompoundBinaryTag save : saves) {
            UUID id = UUID.fromString(save.getString("id"));
            // It may have been saved with this chunk, and later with another.
            if (present.containsKey(id)) {
                continue;
            }
            EntityType type = EntityType.valueOf(save.getString("type"));
            SandboxEntity entity = EntityFactory.create(type, id, Places.read(world, save));
            entity.restore(save);
            place(entity);
            restored.add(entity);
        }
        world.server().events().call(new EntitiesLoadEvent(world, new SandboxChunk(world, at), List.copyOf(restored)));
    }

    void tick() {
        for (SandboxEntity entity : all()) {
            if (!entity.isRemoved() && !entity.isHidden() && entity.getWorld() == world) {
                entity.tick();
            }
        }
    }

    private void place(SandboxEntity entity) {
        entity.body().setInstance(world.chunks().instance(), entity.position()).join();
        track(entity);
    }
}
