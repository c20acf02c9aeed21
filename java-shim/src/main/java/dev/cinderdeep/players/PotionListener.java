package dev.cinderdeep.players;

import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent;
import org.bukkit.potion.PotionEffect;

/** Hears of the effects that a player gets beside a run's. The event comes also for one that is outranked. */
public final class PotionListener implements Listener {
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onEffect(EntityPotionEffectEvent event) {
        // The event's own getEntity() has another type from Paper 26.2.
        EntityEvent general = event;
        PotionEffect added = event.getNewEffect();
        if (added != null && general.getEntity() instanceof Player player) {
            RunPotions.notice(player, added, event.getOldEffect() == null);
        }
    }
}
