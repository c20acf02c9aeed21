package dev.cinderdeep.sandbox.entity;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.engine.Saves;
import dev.cinderdeep.sandbox.engine.Text;
import dev.cinderdeep.sandbox.world.ChunkPos;
import dev.cinderdeep.sandbox.world.Places;
import dev.cinderdeep.sandbox.world.Rays;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import dev.cinderdeep.sandbox.world.WorldChunks;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import net.minestom.server.ServerFlag;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntityRemoveEvent.Cause;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/** An entity as Bukkit sees it. Its body, a Minestom entity, has the physics and shows it to clients. */
public abstract class SandboxEntity implements Shape {
    private static final int VOID_DEPTH = WorldChunks.MIN_Y - 64;

    private final net.minestom.server.entity.Entity body;
    private final EntityType type;
    private final Pos birthplace;
    private final PersistentData data = new PersistentData();
    private final Set<String> tags = new TreeSet<>();
    private final Set<String> metadata = new TreeSet<>();
    private SpawnReason spawnReason = SpawnReason.DEFAULT;
    private SandboxWorld world;
    private @Nullable String customName;
    private boolean removed;
    private boolean hidden;
    private boolean persistent = true;
    private boolean glowing;
    private boolean invulnerable;
    private int ticksLived;
    private int fireTicks;
    private float fallDistance;

    protected SandboxEntity(net.minestom.server.entity.Entity body, Location place) {
        this.body = body;
        type = EntityType.valueOf(body.getEntityType().key().value().toUpperCase(Locale.ROOT));
        world = SandboxWorld.of(place);
        birthplace = Places.pos(place);
    }

    @Override
    public net.minestom.server.entity.Entity body() {
        return body;
    }

    public SandboxServer server() {
        return world.server();
    }

    public Pos position() {
        return body.isActive() ? body.getPosition() : birthplace;
    }

    public Pos eyes() {
        return position().add(0, body.getEyeHeight(), 0);
    }

    public ChunkPos chunk() {
        return ChunkPos.of(position());
    }

    public double distanceTo(SandboxEntity other) {
        return position().distance(other.position());
    }

    public boolean hasSightOf(SandboxEntity other) {
        return Rays.clearShare(world, eyes(), other.eyes().sub(eyes()).asVec()) == 1;
    }

    @Override
    public BoundingBox box(double margin) {
        Pos low = position().add(body.getBoundingBox().relativeStart()).sub(margin);
        Pos high = position().add(body.getBoundingBox().relativeEnd()).add(margin);
        return new BoundingBox(low.x(), low.y(), low.z(), high.x(), high.y(), high.z());
    }

    /** Whether its type is in one of vanilla's entity type tags, such as {@code burn_in_daylight}. */
    public boolean isTagged(String tag) {
        return requireNonNull(net.minestom.server.entity.EntityType.staticRegistry().getTag(Key.key(tag)), tag)
            .contains(body.getEntityType());
    }

    public void tick() {
        ticksLived++;
        if (fireTicks > 0) {
            setFireTicks(fireTicks - 1);
        }
        if (position().y() < VOID_DEPTH) {
            fallOutOfWorld();
        }
    }

    /** What the kill command does. */
    public void kill() {
        remove(Cause.DEATH);
    }

    protected void fallOutOfWorld() {
        remove(Cause.OUT_OF_WORLD);
    }

    public boolean isHidden() {
        return hidden;
    }

    public void setHidden(boolean hidden) {
        this.hidden = hidden;
    }

    public boolean isRemoved() {
        return removed;
    }

    public void remove(Cause cause) {
        server().mainThread().require("entity remove");
        if (!removed) {
            if (!(this instanceof Player)) {
                server().events().call(new EntityRemoveEvent(this, cause));
            }
            discard();
        }
    }

    /** Removes it with no event. */
    public void discard() {
        removed = true;
        world.entities().forget(this);
        if (body.isActive()) {
            body.remove();
        }
    }

    /** A step of its own, which never leaves the loaded chunks. */
    public void moveBody(Pos to) {
        if (world.chunks().isLoaded(ChunkPos.of(to))) {
            body.refreshPosition(to);
        }
    }

    /** Moves it with no event. */
    public void relocate(Location to) {
        SandboxWorld destination = SandboxWorld.of(to);
        destination.chunks().load(ChunkPos.of(Places.pos(to)));
        changeWorld(destination);
        Instance instance = destination.chunks().instance();
        (body.getInstance() == instance ? body.teleport(Places.pos(to)) : body.setInstance(instance, Places.pos(to)))
            .join();
    }

    protected void changeWorld(SandboxWorld destination) {
        if (destination != world) {
            world.entities().forget(this);
            world = destination;
            world.entities().track(this);
        }
    }

    /** The checks that come before any teleport event. */
    protected boolean canTeleport(Location to) {
        server().mainThread().require("teleport");
        SandboxWorld.of(to);
        to.checkFinite();
        return isValid() && !body.hasPassenger();
    }

    public void showGlow() {
        body.setGlowing(isGlowing());
    }

    public final CompoundBinaryTag save() {
        CompoundBinaryTag.Builder save = CompoundBinaryTag.builder();
        write(save);
        return save.build();
    }

    protected void write(CompoundBinaryTag.Builder save) {
        Places.write(position(), save);
        save.putString("id", getUniqueId().toString()).putString("type", type.name()).put("data", data.save())
            .put("tags", Saves.list(tags.stream().map(StringBinaryTag::stringBinaryTag)))
            .putBoolean("glowing", glowing).putBoolean("invulnerable", invulnerable).putInt("fire", fireTicks);
        save.putString("spawnReason", spawnReason.name()).putInt("ticksLived", ticksLived);
        if (customName != null) {
            save.putString("name", customName);
        }
    }

    public void restore(CompoundBinaryTag save) {
        data.restore(save.getCompound("data"));
        tags.addAll(Saves.strings(save, "tags"));
        spawnReason = SpawnReason.valueOf(save.getString("spawnReason", "DEFAULT"));
        ticksLived = save.getInt("ticksLived");
        setGlowing(save.getBoolean("glowing"));
        setInvulnerable(save.getBoolean("invulnerable"));
        setFireTicks(save.getInt("fire"));
        setCustomName(save.getString("name"));
    }

    @Override
    public UUID getUniqueId() {
        return body.getUuid();
    }

    @Override
    public EntityType getType() {
        return type;
    }

    @Override
    public String getName() {
        return customName == null ? type.getKey().getKey() : customName;
    }

    @Override
    public Server getServer() {
        return server();
    }

    @Override
    public SandboxWorld getWorld() {
        return world;
    }

    @Override
    public Location getLocation() {
        return Places.location(world, position());
    }

    @Override
    public boolean teleport(Location location) {
        return teleport(location, PlayerTeleportEvent.TeleportCause.PLUGIN);
    }

    @Override
    public boolean teleport(Location location, PlayerTeleportEvent.TeleportCause cause) {
        EntityTeleportEvent event = new EntityTeleportEvent(this, getLocation(), location.clone());
        if (!canTeleport(location) || !server().events().allows(event) || event.getTo() == null) {
            return false;
        }
        leaveVehicle();
        relocate(event.getTo());
        return true;
    }

    @Override
    public boolean isValid() {
        return !isDead() && !hidden && body.isActive();
    }

    @Override
    public boolean isDead() {
        return removed;
    }

    @Override
    public void remove() {
        remove(Cause.PLUGIN);
    }

    @Override
    public int getTicksLived() {
        return ticksLived;
    }

    @Override
    public boolean isPersistent() {
        return persistent;
    }

    @Override
    public void setPersistent(boolean persistent) {
        this.persistent = persistent;
    }

    @Override
    public boolean isGlowing() {
        return glowing;
    }

    @Override
    public void setGlowing(boolean glowing) {
        this.glowing = glowing;
        showGlow();
    }

    @Override
    public boolean isInvulnerable() {
        return invulnerable;
    }

    @Override
    public void setInvulnerable(boolean invulnerable) {
        this.invulnerable = invulnerable;
    }

    @Override
    public boolean isSilent() {
        return body.isSilent();
    }

    @Override
    public void setSilent(boolean silent) {
        body.setSilent(silent);
    }

    @Override
    public void setGravity(boolean gravity) {
        body.setNoGravity(!gravity);
    }

    @Override
    public @Nullable String getCustomName() {
        return customName;
    }

    @Override
    public void setCustomName(@Nullable String name) {
        customName = name == null || name.isEmpty() ? null : name;
        body.set(DataComponents.CUSTOM_NAME, customName == null ? null : Text.parse(customName));
    }

    @Override
    public void setCustomNameVisible(boolean visible) {
        body.setCustomNameVisible(visible);
    }

    @Override
    public int getFireTicks() {
        return fireTicks;
    }

    @Override
    public void setFireTicks(int ticks) {
        fireTicks = ticks;
        if (body.isOnFire() != ticks > 0) {
            body.getEntityMeta().setOnFire(ticks > 0);
        }
    }

    @Override
    public float getFallDistance() {
        return fallDistance;
    }

    @Override
    public void setFallDistance(float distance) {
        fallDistance = distance;
    }

    @Override
    public Vector getVelocity() {
        Vec velocity = body.getVelocity().div(ServerFlag.SERVER_TICKS_PER_SECOND);
        return new Vector(velocity.x(), velocity.y(), velocity.z());
    }

    /** A player's is only sent to their client, which moves them. */
    @Override
    public void setVelocity(Vector velocity) {
        if (!Double.isFinite(velocity.length())) {
            throw new IllegalArgumentException("velocity not finite");
        }
        body.setVelocity(
            new Vec(velocity.getX(), velocity.getY(), velocity.getZ()).mul(ServerFlag.SERVER_TICKS_PER_SECOND));
    }

    @Override
    public void setRotation(float yaw, float pitch) {
        body.setView(yaw, pitch);
    }

    @Override
    public boolean isOnGround() {
        return body.isOnGround();
    }

    @Override
    public boolean isInWater() {
        return world.chunks().block(position()).compare(Block.WATER);
    }

    @Override
    public boolean addPassenger(Entity passenger) {
        if (passenger == this) {
            throw new IllegalArgumentException("Entity cannot ride itself.");
        }
        boolean possible = isValid() && passenger.isValid() && passenger.getWorld() == world;
        if (possible) {
            body.addPassenger(((SandboxEntity) passenger).body());
        }
        return possible;
    }

    @Override
    public List<Entity> getPassengers() {
        return body.getPassengers().stream().<Entity>map(rider -> world.entities().find(rider.getUuid()))
            .filter(Objects::nonNull).toList();
    }

    @Override
    public @Nullable Entity getVehicle() {
        var vehicle = body.getVehicle();
        return vehicle == null ? null : world.entities().find(vehicle.getUuid());
    }

    @Override
    public boolean isInsideVehicle() {
        return body.getVehicle() != null;
    }

    @Override
    public boolean leaveVehicle() {
        var vehicle = body.getVehicle();
        if (vehicle != null) {
            vehicle.removePassenger(body);
        }
        return vehicle != null;
    }

    @Override
    public boolean eject() {
        boolean ridden = body.hasPassenger();
        body.getPassengers().forEach(body::removePassenger);
        return ridden;
    }

    @Override
    public Set<String> getScoreboardTags() {
        return tags;
    }

    @Override
    public boolean addScoreboardTag(String tag) {
        return tags.add(tag);
    }

    @Override
    public PersistentDataContainer getPersistentDataContainer() {
        return data;
    }

    @Override
    public SpawnReason getEntitySpawnReason() {
        return spawnReason;
    }

    public void setSpawnReason(SpawnReason reason) {
        spawnReason = reason;
    }

    @Override
    public boolean hasMetadata(String key) {
        return metadata.contains(key);
    }

    /** What an NPC plugin would do. Metadata isn't saved. */
    public void addMetadata(String key) {
        metadata.add(key);
    }

    @Override
    public String toString() {
        return getName() + " at " + getLocation();
    }
}
