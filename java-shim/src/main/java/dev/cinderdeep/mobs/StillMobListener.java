package dev.cinderdeep.mobs;

import java.util.EnumSet;
import java.util.Set;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.bukkit.event.entity.EntityTransformEvent;

/** Stops what a nest, a totem or an NPC would still do or suffer with no AI. */
public record StillMobListener(Mobs mobs) implements Listener {
    /** It can't step out of these, so a nest would break by itself. */
    private static final Set<DamageCause> OF_ITS_PLACE = EnumSet.of(DamageCause.SUFFOCATION, DamageCause.CRAMMING,
            DamageCause.DROWNING, DamageCause.DRYOUT, DamageCause.MELTING, DamageCause.FREEZE, DamageCause.CONTACT,
            DamageCause.FIRE, DamageCause.FIRE_TICK, DamageCause.CAMPFIRE, DamageCause.LAVA, DamageCause.HOT_FLOOR);

    @EventHandler(ignoreCancelled = true)
    public void onDamage(EntityDamageEvent event) {
        if (OF_ITS_PLACE.contains(event.getCause())) {
            cancelIfStill(event);
        }
    }

    @EventHandler(ignoreCancelled = true)
    public void onCombust(EntityCombustEvent event) {
        cancelIfStill(event);
    }

    /** An enderman dodges arrows, and a shulker flees. */
    @EventHandler(ignoreCancelled = true)
    public void onTeleport(EntityTeleportEvent event) {
        cancelIfStill(event);
    }

    /** A slime's children would have no AI either. */
    @EventHandler(ignoreCancelled = true)
    public void onTransform(EntityTransformEvent event) {
        cancelIfStill(event);
    }

    /** A golem takes offence at whatever bumps into it. */
    @EventHandler(ignoreCancelled = true)
    public void onTarget(EntityTargetEvent event) {
        cancelIfStill(event);
    }

    /** A chicken lays eggs. */
    @EventHandler(ignoreCancelled = true)
    public void onDrop(EntityDropItemEvent event) {
        cancelIfStill(event);
    }

    private <E extends EntityEvent & Cancellable> void cancelIfStill(E event) {
        TrackedMob mob = mobs.get(event.getEntity().getUniqueId());
        if (mob != null && mob.isStill()) {
            event.setCancelled(true);
        }
    }
}
