package org.example.neighbours;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;

/** Shows hearts in place of a mob's name for 3 seconds after a player's hit, then puts back the name that it saw. */
public final class McMmo extends StandIn {
    private static final String BAR = "❤❤❤";

    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void onDamage(EntityDamageByEntityEvent event) {
        Entity mob = event.getEntity();
        String name = mob.getCustomName();
        if (event.getDamageSource().getCausingEntity() instanceof Player && !BAR.equals(name)) {
            mob.setCustomName(BAR);
            later(60, () -> mob.setCustomName(name));
        }
    }
}
