package dev.cinderdeep.openworld;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityResurrectEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.world.EntitiesUnloadEvent;
import org.jspecify.annotations.Nullable;

/**
 * Lends a mob a name for the moment in which it kills a player, so that the game's own death message names its level,
 * in each reader's language.
 */
public final class DeathNames implements Listener {
    private final SightedMobs mobs;
    private final List<Loan> loans = new ArrayList<>();

    /** The name is as the server gives it back, which may not be as it was set. */
    private record Loan(Mob mob, @Nullable String name) { }

    DeathNames(SightedMobs mobs) {
        this.mobs = mobs;
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDamage(EntityDamageEvent event) {
        if (event.getEntity() instanceof Player player && Wounds.isFatal(event, player)) {
            SightedMob killer = mobs.ranked(event.getDamageSource().getCausingEntity());
            if (killer != null && killer.look.deathName() != null && killer.entity.getCustomName() == null) {
                killer.entity.setCustomName(killer.look.deathName());
                loans.add(new Loan(killer.entity, killer.entity.getCustomName()));
            }
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onDeath(PlayerDeathEvent event) {
        takeBack();
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onTotem(EntityResurrectEvent event) {
        takeBack();
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onUnload(EntitiesUnloadEvent event) {
        takeBack();
    }

    void takeBack() {
        while (!loans.isEmpty()) {
            Loan loan = loans.removeLast();
            if (Objects.equals(loan.name, loan.mob.getCustomName())) {
                loan.mob.setCustomName(null);
            }
        }
    }
}
