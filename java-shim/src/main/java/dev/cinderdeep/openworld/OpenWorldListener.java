package dev.cinderdeep.openworld;

import java.util.Map;
import java.util.UUID;
import java.util.WeakHashMap;
import org.bukkit.Material;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityEnterBlockEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntityTameEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerLevelChangeEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.event.world.EntitiesUnloadEvent;
import org.bukkit.event.world.WorldUnloadEvent;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** Follows the open world's mobs and players through every way of coming and going. */
public final class OpenWorldListener implements Listener {
    private final OpenWorld world;
    /** From a transformation until the offspring's spawn event, which may never come. */
    private final Map<Entity, UUID> parents = new WeakHashMap<>();

    public OpenWorldListener(OpenWorld world) {
        this.world = world;
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onSpawn(CreatureSpawnEvent event) {
        if (world.isOn()) {
            world.sightings.notice(event.getEntity(), event.getSpawnReason().name(),
                    parents.remove(event.getEntity()));
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onLoad(EntitiesLoadEvent event) {
        if (world.isOn()) {
            event.getEntities().forEach(entity -> world.sightings.notice(entity, null, null));
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onTransform(EntityTransformEvent event) {
        if (world.isAtWork()) {
            for (Entity child : event.getTransformedEntities()) {
                Marks.disinherit(event.getEntity(), child);
                parents.put(child, event.getEntity().getUniqueId());
            }
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onTame(EntityTameEvent event) {
        if (world.isAtWork()) {
            world.sightings.release(event.getEntity());
        }
    }

    /** Thousands may unload in one tick, so those are left for the round to find. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onRemove(EntityRemoveEvent event) {
        if (world.isOn() && event.getCause() != EntityRemoveEvent.Cause.UNLOAD
                && event.getEntity() instanceof Mob mob) {
            world.sightings.noticeRemoval(mob);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onUnload(EntitiesUnloadEvent event) {
        if (world.marks.areInUse()) {
            event.getEntities().forEach(world.looks::bare);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onWorldUnload(WorldUnloadEvent event) {
        if (world.isAtWork()) {
            event.getWorld().getEntities().forEach(world.marks::takeOffOurs);
            world.sightings.loseAllIn(event.getWorld());
        }
    }

    /** A hive keeps all of a bee's data. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onEnterBlock(EntityEnterBlockEvent event) {
        if (world.isAtWork()) {
            world.looks.bare(event.getEntity());
        }
    }

    /** A bucket keeps a mob's outline but not its tag, and is filled before its own event. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onTouch(PlayerInteractEntityEvent event) {
        EntityEquipment held = world.marks.areInUse() ? event.getPlayer().getEquipment() : null;
        if (held != null
                && (isBucket(held.getItem(EquipmentSlot.HAND)) || isBucket(held.getItem(EquipmentSlot.OFF_HAND)))) {
            world.looks.bare(event.getRightClicked());
        }
    }

    private static boolean isBucket(ItemStack item) {
        Material type = item.getType();
        return type == Material.WATER_BUCKET || type == Material.BUCKET;
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onJoin(PlayerJoinEvent event) {
        if (world.isOn()) {
            world.notice(event.getPlayer());
        }
    }

    /** A level may be spent again before there is time to report it. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onLevel(PlayerLevelChangeEvent event) {
        if (world.isOn()) {
            PlayerTracker.raiseHighestLevel(event.getPlayer());
            world.notice(event.getPlayer());
        }
    }

    /** What a player rides is saved in the player's file, with everyone aboard. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onQuit(PlayerQuitEvent event) {
        if (world.isAtWork()) {
            world.players.forget(event.getPlayer().getUniqueId());
            world.gazes.forget(event.getPlayer().getUniqueId());
            Entity lowest = event.getPlayer();
            for (Entity below = lowest.getVehicle(); below != null; below = below.getVehicle()) {
                lowest = below;
            }
            bareWithRiders(lowest);
        }
    }

    private void bareWithRiders(Entity entity) {
        world.looks.bare(entity);
        entity.getPassengers().forEach(this::bareWithRiders);
    }
}
