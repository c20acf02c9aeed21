package dev.cinderdeep.gear;

import dev.cinderdeep.players.Visitors;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityCombustByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;
import org.bukkit.event.entity.EntityExhaustionEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent.RegainReason;
import org.bukkit.event.entity.FoodLevelChangeEvent;
import org.bukkit.event.player.PlayerItemDamageEvent;

/** Takes a synced player's gear and food out of the fight. */
public record SyncedGearListener(Visitors visitors) implements Listener {
    /**
     * After the hit is weighed, as a change of the base damage brings some of the armour back. The server doesn't work
     * out again what follows a modifier that is set, so Resistance and absorption are put right here.
     */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void onDamage(EntityDamageEvent event) {
        if (!(event.getEntity() instanceof Player player) || !visitors.isSynced(player)) {
            return;
        }
        double armor = event.getDamage(DamageModifier.ARMOR);
        double resistance = event.getDamage(DamageModifier.RESISTANCE);
        double afterArmor = event.getFinalDamage() - event.getDamage(DamageModifier.ABSORPTION)
                - event.getDamage(DamageModifier.MAGIC) - resistance;
        double beforeArmor = Math.max(0, afterArmor - armor);
        double resisted = afterArmor > 0 ? beforeArmor * Math.min(1, -resistance / afterArmor) : 0;
        set(event, DamageModifier.ARMOR, 0);
        set(event, DamageModifier.MAGIC, 0);
        set(event, DamageModifier.RESISTANCE, -resisted);
        set(event, DamageModifier.ABSORPTION, -Math.min(player.getAbsorptionAmount(), beforeArmor - resisted));
    }

    /** An event that another plugin made up has only its base damage. */
    private static void set(EntityDamageEvent event, DamageModifier modifier, double amount) {
        if (event.isApplicable(modifier)) {
            event.setDamage(modifier, amount);
        }
    }

    @EventHandler(ignoreCancelled = true)
    public void onWear(PlayerItemDamageEvent event) {
        event.setCancelled(visitors.isSynced(event.getPlayer()));
    }

    /** Fire Aspect names the player, and a burning arrow names itself. */
    @EventHandler(ignoreCancelled = true)
    public void onIgnite(EntityCombustByEntityEvent event) {
        Entity source = event.getCombuster() instanceof Projectile arrow && arrow.getShooter() instanceof Entity archer
                ? archer : event.getCombuster();
        event.setCancelled(visitors.isSynced(source));
    }

    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void onHeal(EntityRegainHealthEvent event) {
        RegainReason reason = event.getRegainReason();
        boolean byPotion = reason == RegainReason.MAGIC || reason == RegainReason.MAGIC_REGEN;
        event.setCancelled(!byPotion && visitors.isSynced(event.getEntity()));
    }

    @EventHandler(ignoreCancelled = true)
    public void onExhaustion(EntityExhaustionEvent event) {
        event.setCancelled(visitors.isSynced(event.getEntity()));
    }

    /** Eating still fills, so that someone who came hungry can sprint. */
    @EventHandler(ignoreCancelled = true)
    public void onHunger(FoodLevelChangeEvent event) {
        event.setCancelled(event.getEntity() instanceof Player player && visitors.isSynced(player)
                && event.getFoodLevel() < player.getFoodLevel());
    }
}
