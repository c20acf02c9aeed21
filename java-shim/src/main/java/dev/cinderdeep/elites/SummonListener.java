package dev.cinderdeep.elites;

import dev.cinderdeep.openworld.SummonsTag;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockIgniteEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.EntityTameEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.entity.SlimeSplitEvent;
import org.jspecify.annotations.Nullable;

/** Keeps an elite's summons from giving anything, and from leaving anything in the world. */
public final class SummonListener implements Listener {
    /** Last, because loot plugins add their drops to this event. */
    @EventHandler(priority = EventPriority.HIGHEST)
    public void clearDrops(EntityDeathEvent event) {
        if (SummonsTag.isOn(event.getEntity())) {
            event.getDrops().clear();
            event.setDroppedExp(0);
        }
    }

    @EventHandler
    public void onExplode(EntityExplodeEvent event) {
        if (isASummonOrItsShot(event.getEntity())) {
            event.blockList().clear();
        }
    }

    @EventHandler
    public void onIgnite(BlockIgniteEvent event) {
        refuse(event, event.getIgnitingEntity());
    }

    /** A silverfish would hide in stone, and come out as an ordinary one. */
    @EventHandler
    public void onChangeBlock(EntityChangeBlockEvent event) {
        refuse(event, event.getEntity());
    }

    @EventHandler
    public void onDrop(EntityDropItemEvent event) {
        refuse(event, event.getEntity());
    }

    @EventHandler
    public void onTransform(EntityTransformEvent event) {
        refuse(event, event.getEntity());
    }

    @EventHandler
    public void onSplit(SlimeSplitEvent event) {
        refuse(event, event.getEntity());
    }

    @EventHandler
    public void onPortal(EntityPortalEvent event) {
        refuse(event, event.getEntity());
    }

    @EventHandler
    public void onTame(EntityTameEvent event) {
        refuse(event, event.getEntity());
    }

    private static void refuse(Cancellable event, @Nullable Entity entity) {
        if (entity != null && isASummonOrItsShot(entity)) {
            event.setCancelled(true);
        }
    }

    private static boolean isASummonOrItsShot(Entity entity) {
        return SummonsTag.isOn(entity instanceof Projectile shot && shot.getShooter() instanceof Entity shooter
                ? shooter : entity);
    }
}
