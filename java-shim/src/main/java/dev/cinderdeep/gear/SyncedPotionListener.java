package dev.cinderdeep.gear;

import dev.cinderdeep.players.PausedPotions;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.players.Visitors.Visitor;
import dev.cinderdeep.server.Keys;
import dev.cinderdeep.world.DungeonWorld;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent.Cause;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.potion.PotionEffect;

/** Refuses the effects that would get round a synced player's limits: those of their arrows, and of other plugins. */
public final class SyncedPotionListener implements Listener {
    /** On the entity, as taking an arrow's potion away would change the item that is picked up. */
    private static final NamespacedKey INERT = Keys.ours("inert");

    private final DungeonWorld dungeon;
    private final Visitors visitors;
    private final Supplies supplies;
    private boolean lastArrowWasInert;

    public SyncedPotionListener(DungeonWorld dungeon, Visitors visitors, Supplies supplies) {
        this.dungeon = dungeon;
        this.visitors = visitors;
        this.supplies = supplies;
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onLaunch(ProjectileLaunchEvent event) {
        if (event.getEntity() instanceof AbstractArrow arrow && arrow.getShooter() instanceof Player archer
                && visitors.isSynced(archer)) {
            arrow.getPersistentDataContainer().set(INERT, PersistentDataType.INTEGER, 1);
        }
    }

    /** An arrow's effects, instant ones too, come straight after its damage, in an event that names no arrow. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onHit(EntityDamageEvent event) {
        if (event.getDamageSource().getDirectEntity() instanceof AbstractArrow arrow) {
            lastArrowWasInert = arrow.getPersistentDataContainer().has(INERT, PersistentDataType.INTEGER);
        }
    }

    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void onEffect(EntityPotionEffectEvent event) {
        // The event's own getEntity() has another type from Paper 26.2.
        EntityEvent general = event;
        PotionEffect added = event.getNewEffect();
        if (added == null || !dungeon.holds(general.getEntity())) {
            return;
        }
        if (event.getCause() == Cause.ARROW) {
            event.setCancelled(lastArrowWasInert);
        } else if (event.getCause() == Cause.PLUGIN && general.getEntity() instanceof Player player) {
            event.setCancelled(refusesPlugins(player)
                    && supplies.pausedEffects().contains(added.getType().getKey().getKey()));
        }
    }

    /** Someone who rejoins is back in their run only after other plugins have greeted them. */
    private boolean refusesPlugins(Player player) {
        Visitor visitor = visitors.get(player.getUniqueId());
        return visitor == null ? PausedPotions.areHeldFor(player) : visitor.loadout().refusesPluginPotions();
    }
}
