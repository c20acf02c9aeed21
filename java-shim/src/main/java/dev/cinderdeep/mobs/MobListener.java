package dev.cinderdeep.mobs;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.world.DungeonWorld;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityCombustByBlockEvent;
import org.bukkit.event.entity.EntityCombustByEntityEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.plugin.Plugin;

/** Follows the mobs of the rooms through every way of coming and going. */
public record MobListener(Plugin plugin, DungeonWorld dungeon, Events events, Mobs mobs,
        MobTargeting targets) implements Listener {
    /** A parrot whose spawn is cancelled stays on its owner's shoulder, and so goes home with them. */
    private static final Set<SpawnReason> UNWANTED = EnumSet.of(SpawnReason.NATURAL, SpawnReason.PATROL,
            SpawnReason.RAID, SpawnReason.SPAWNER, SpawnReason.SHOULDER_ENTITY);

    /** First, as RoseStacker merges a mob inside this event. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void optOut(CreatureSpawnEvent event) {
        if (dungeon.holds(event.getEntity())) {
            MobSpawner.hideFromOtherPlugins(event.getEntity());
        }
    }

    @EventHandler(ignoreCancelled = true)
    public void refuseUnwanted(CreatureSpawnEvent event) {
        if (dungeon.holds(event.getEntity()) && UNWANTED.contains(event.getSpawnReason())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onSpawn(CreatureSpawnEvent event) {
        if (dungeon.holds(event.getEntity()) && event.getEntity() instanceof Mob mob) {
            mobs.newcomers().notice(mob);
        }
    }

    /** Last, because MythicMobs and loot plugins add their drops to this event. */
    @EventHandler(priority = EventPriority.HIGHEST)
    public void clearDrops(EntityDeathEvent event) {
        if (dungeon.holds(event.getEntity()) && !(event.getEntity() instanceof Player)) {
            TrackedMob mob = mobs.get(event.getEntity().getUniqueId());
            if (mob == null || !mob.dropsItems()) {
                event.getDrops().clear();
            }
            if (mob == null || !mob.dropsExperience()) {
                event.setDroppedExp(0);
            }
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDeath(EntityDeathEvent event) {
        TrackedMob mob = mobs.get(event.getEntity().getUniqueId());
        if (mob != null) {
            mobs.releaseCorpse(mob);
            events.add(new Event.MobDied(mob.plot(), event.getEntity().getUniqueId(),
                    DungeonWorld.blockOf(event.getEntity().getLocation())));
        }
    }

    /** The one event that a creeper, a despawn and a split slime all fire. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onRemove(EntityRemoveEvent event) {
        mobs.forget(event.getEntity().getUniqueId(), event.getCause() == EntityRemoveEvent.Cause.EXPLODE);
    }

    /** A converted mob has a new id and none of its scaling. A slime's children are adopted instead. */
    @EventHandler(ignoreCancelled = true)
    public void onTransform(EntityTransformEvent event) {
        if (isOurs(event.getEntity()) && event.getTransformReason() != EntityTransformEvent.TransformReason.SPLIT) {
            event.setCancelled(true);
        }
    }

    /** A pet that was brought in would be lost with the room. */
    @EventHandler(ignoreCancelled = true)
    public void onTeleport(EntityTeleportEvent event) {
        TrackedMob mob = mobs.get(event.getEntity().getUniqueId());
        boolean comesIn = dungeon.holds(event.getTo()) && !dungeon.holds(event.getEntity());
        if (comesIn || mob != null && !mobs.mayGo(mob, event.getTo())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(ignoreCancelled = true)
    public void onTarget(EntityTargetEvent event) {
        Entity target = event.getTarget();
        TrackedMob mob = mobs.get(event.getEntity().getUniqueId());
        if (mob != null && target != null && !mob.isStill()) {
            targets.review(mob, target, event);
        }
    }

    /** A held mob falls because a script threw it, as in a leap. */
    @EventHandler(ignoreCancelled = true)
    public void onFall(EntityDamageEvent event) {
        if (event.getCause() == EntityDamageEvent.DamageCause.FALL) {
            TrackedMob mob = mobs.get(event.getEntity().getUniqueId());
            event.setCancelled(mob != null && mob.held);
        }
    }

    /** Fire from neither a block nor an entity is the sun's. */
    @EventHandler(ignoreCancelled = true)
    public void onCombust(EntityCombustEvent event) {
        boolean sunlight = !(event instanceof EntityCombustByBlockEvent || event instanceof EntityCombustByEntityEvent);
        if (sunlight && isOurs(event.getEntity())) {
            event.setCancelled(true);
        }
    }

    /** What was saved with a plot is left over from a crash. Paper forbids removal while the chunk loads. */
    @EventHandler
    public void onLoad(EntitiesLoadEvent event) {
        List<Entity> leftovers = event.getEntities().stream()
                .filter(entity -> dungeon.holds(entity) && !(entity instanceof Player)).toList();
        if (!leftovers.isEmpty()) {
            plugin.getServer().getScheduler().runTask(plugin, () -> leftovers.forEach(Entity::remove));
        }
    }

    private boolean isOurs(Entity entity) {
        return mobs.get(entity.getUniqueId()) != null;
    }
}
