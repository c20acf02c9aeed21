package dev.cinderdeep.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.bukkit.entity.Warden;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.PlayerItemConsumeEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.meta.Damageable;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;

/** What players' weapons, armour and food do. */
class GearTest extends SandboxTest {
    private int wearOfHeld() {
        return ((Damageable) alex.player().getInventory().getItemInMainHand().getItemMeta()).getDamage();
    }

    @Test
    void theChargeIsSpentBetweenPapersAttackEventAndTheDamageEvent() {
        List<Float> charges = new ArrayList<>();
        sandbox.listen(PrePlayerAttackEntityEvent.class, _ -> charges.add(alex.player().getAttackCooldown()));
        sandbox.listen(EntityDamageEvent.class, _ -> charges.add(alex.player().getAttackCooldown()));
        alex.attack(spawn(Warden.class, 2));
        assertEquals(List.of(1f, 0.1f), charges);
    }

    @Test
    void aChargedBlowIsCriticalWhileFallingAndSweepsOnTheGround() {
        Warden warden = spawn(Warden.class, 2);
        Warden beside = spawn(Warden.class, 2.5);
        alex.hold(Material.IRON_SWORD);
        alex.attackFalling(warden);
        assertEquals(List.of(491.0, 500.0), List.of(warden.getHealth(), beside.getHealth()));
        sandbox.tick(40);
        warden.teleport(at(2, 0));
        alex.attack(warden);
        assertEquals(List.of(485.0, 499.0), List.of(warden.getHealth(), beside.getHealth()));
        assertEquals(2, wearOfHeld());
    }

    @Test
    void settingAModifierLeavesTheLaterOnesAsTheyWere() {
        alex.hold(Material.DIAMOND_CHESTPLATE);
        sandbox.console("enchant Alex protection 4");
        alex.player().getEquipment().setItem(EquipmentSlot.CHEST, alex.player().getInventory().getItemInMainHand());
        alex.hold(Material.AIR);
        sandbox.listen(EntityDamageEvent.class, event -> event.setDamage(EntityDamageEvent.DamageModifier.ARMOR, 0));
        sandbox.mobs().strike(spawn(Zombie.class, 2), alex.player());
        double afterArmour = 3 * (1 - (8 - 3 / 2.5) / 25);
        assertEquals(20 - 3 + afterArmour * 4 / 25, alex.player().getHealth(), 1e-4);
    }

    @Test
    void foodHealsAndIsUsedUpByIt() {
        sandbox.thawHunger();
        alex.player().setHealth(4);
        sandbox.tick(10);
        assertEquals(4 + 5 / 6.0, alex.player().getHealth(), 1e-4);
        sandbox.tick(2000);
        assertEquals(17, alex.player().getFoodLevel());
    }

    @Test
    void aDrinkLeavesItsBottleUnlessItIsCancelled() {
        alex.hold(Material.POTION);
        alex.useItemFor(32);
        assertEquals(Material.GLASS_BOTTLE, alex.player().getInventory().getItemInMainHand().getType());
        sandbox.listen(PlayerItemConsumeEvent.class, event -> event.setCancelled(true));
        alex.hold(Material.POTION);
        alex.useItemFor(32);
        assertEquals(Material.POTION, alex.player().getInventory().getItemInMainHand().getType());
    }

    @Test
    void aMobThatStopsBeingAwareGlidesOnAndCanBeThrown() {
        Zombie zombie = spawn(Zombie.class, 14);
        sandbox.mobs().thaw();
        sandbox.tickUntil(() -> zombie.getLocation().getX() < at(12, 0).getX());
        zombie.setAware(false);
        Location stopped = zombie.getLocation();
        sandbox.tick(200);
        assertEquals(5.5, Math.sqrt(zombie.getLocation().distanceSquared(stopped)), 1);
        zombie.setVelocity(new Vector(0, 0.6, 0));
        sandbox.tick(6);
        assertEquals(2, zombie.getLocation().getY() - stopped.getY(), 0.5);
        sandbox.tick(30);
        assertEquals(stopped.getY(), zombie.getLocation().getY(), 1e-3);
    }

    @Test
    void dustNeedsItsColour() {
        assertThrows(IllegalArgumentException.class,
            () -> alex.player().spawnParticle(Particle.DUST, 0, 0, 0, 1, 0, 0, 0, 0, null, true));
    }
}
