package dev.cinderdeep.combat;

import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.jspecify.annotations.Nullable;

/** The damage of scripts. With a mob as its source, its event can't be told from that mob's own blow. */
public final class Strikes implements Listener {
    private @Nullable LivingEntity struck;
    private boolean hasLanded;

    /** Lands beside an ordinary hit, and leaves that hit's spell of invulnerability as it was. */
    static void hurt(LivingEntity victim, double amount, @Nullable Entity source) {
        int invulnerableFor = victim.getNoDamageTicks();
        double last = victim.getLastDamage();
        victim.setNoDamageTicks(0);
        victim.damage(amount, source);
        victim.setNoDamageTicks(invulnerableFor);
        victim.setLastDamage(last);
    }

    /** Returns whether every plugin let it through. */
    public boolean deal(LivingEntity victim, double amount, @Nullable Entity source) {
        struck = victim;
        hasLanded = false;
        try {
            hurt(victim, amount, source);
        } finally {
            struck = null;
        }
        return hasLanded;
    }

    boolean isOurs(EntityDamageEvent event) {
        return event.getEntity().equals(struck);
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onLanded(EntityDamageEvent event) {
        hasLanded |= isOurs(event);
    }
}
