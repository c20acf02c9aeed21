package org.bukkit.entity;

import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Nameable;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.metadata.Metadatable;
import org.bukkit.persistence.PersistentDataHolder;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

public interface Entity extends Metadatable, Nameable, PersistentDataHolder {
    UUID getUniqueId();

    EntityType getType();

    String getName();

    Server getServer();

    World getWorld();

    Location getLocation();

    boolean teleport(Location location);

    boolean teleport(Location location, PlayerTeleportEvent.TeleportCause cause);

    boolean isValid();

    boolean isDead();

    void remove();

    int getTicksLived();

    boolean isPersistent();

    void setPersistent(boolean persistent);

    boolean isGlowing();

    void setGlowing(boolean glowing);

    boolean isInvulnerable();

    void setInvulnerable(boolean invulnerable);

    boolean isSilent();

    void setSilent(boolean silent);

    void setGravity(boolean gravity);

    void setCustomNameVisible(boolean visible);

    int getFireTicks();

    void setFireTicks(int ticks);

    float getFallDistance();

    void setFallDistance(float distance);

    boolean addPassenger(Entity passenger);

    List<Entity> getPassengers();

    @Nullable Entity getVehicle();

    boolean isInsideVehicle();

    boolean leaveVehicle();

    boolean eject();

    Set<String> getScoreboardTags();

    boolean addScoreboardTag(String tag);

    CreatureSpawnEvent.SpawnReason getEntitySpawnReason();

    Vector getVelocity();

    void setVelocity(Vector velocity);

    void setRotation(float yaw, float pitch);

    boolean isOnGround();

    boolean isInWater();

    int getEntityId();

    double getHeight();

    BoundingBox getBoundingBox();

    boolean wouldCollideUsing(BoundingBox box);

    Set<Player> getTrackedBy();
}
