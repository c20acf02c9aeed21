package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.Screen;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.block.Block;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScalingTest extends Scenario {
    @Test
    void floorFivesZombieHasItsHealthAndHitsForItsDamage() {
        Mob zombie = meet(5, "{ type: zombie }");
        assertEquals(20 * 1.48, maxHealth(zombie), 1e-9);
        assertEquals(20 * 1.48, zombie.getHealth(), 1e-4);
        assertEquals(3 * 1.32, damageFrom(() -> sandbox.mobs().strike(zombie, ann.player())), 1e-4);
    }

    @Test
    void anArrowIsScaledEvenWhenItsArcherIsGone() {
        Mob skeleton = meet(5, "{ type: skeleton }");
        double[] raw = watchRawDamage();
        double taken = damageFrom(() -> {
            skeleton.teleport(ann.location().add(0, 0, -4));
            sandbox.mobs().shoot(skeleton, ann.player());
            skeleton.remove();
        });
        assertEquals(raw[0] * 1.32, taken, 1e-4);
    }

    @Test
    void aBlastIsScaledAndBreaksNothing() {
        Mob creeper = meet(5, "{ type: creeper }");
        creeper.teleport(ann.location().add(0, 0, -4.5));
        Block floor = creeper.getWorld().getBlockAt(creeper.getLocation().add(0, -1, 0));
        double[] raw = watchRawDamage();
        double taken = damageFrom(() -> sandbox.mobs().explode(creeper));
        assertEquals(raw[0] * 1.32, taken, 1e-4);
        assertFalse(floor.getType().isAir());
    }

    @Test
    void aWardenOnFloorThirtyTakesAsManyHitsAsItsFullFigureSays() {
        Mob warden = meet(30, "{ type: warden, boss: true, name: Warden }");
        assertEquals(1024, maxHealth(warden));
        assertEquals(List.of(new Screen.Bar("Warden 2240/2240", 1)), ann.screen().bossBars());
        ann.hold(Material.DIAMOND_SWORD);
        assertEquals(2240 / 7, ann.slay(warden));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 10})
    void howeverFastTheHitsCome(int ticksApart) {
        Mob warden = meet(30, "{ type: warden }");
        List<EntityDamageEvent> hits = sandbox.record(EntityDamageEvent.class);
        int ticks = 0;
        for (; !warden.isDead(); ticks += ticksApart) {
            warden.damage(70, ann.player());
            sandbox.tick(ticksApart);
        }
        assertEquals(2240 / 70, hits.stream().filter(hit -> !hit.isCancelled()).count());
        assertTrue(ticks > 31 * 10, "Hits landed inside the invulnerable half second");
    }

    @Test
    void ofALargerHitInsideTheWindowOnlyTheExcessLands() {
        Mob warden = meet(30, "{ type: warden }");
        warden.damage(70, ann.player());
        warden.damage(224, ann.player());
        assertEquals(1024 * 0.9, warden.getHealth(), 1e-2);
    }

    @Test
    void toughnessDividesHealingButNotAKill() {
        Mob warden = meet(30, "{ type: warden }");
        var healing = new EntityRegainHealthEvent(warden, 2240, EntityRegainHealthEvent.RegainReason.CUSTOM);
        assertEquals(1024, sandbox.call(healing).getAmount(), 1e-9);
        slay(warden);
        assertTrue(warden.isDead());
    }

    @Test
    void anEliteGlowsAndAGroupIsDressedAsWritten() {
        writePit(2, "{ type: zombie }");
        sandbox.write(PIT + "floors.yml", "default: { rooms: 1, boss: false, first: elite }");
        sandbox.write(PIT + "rooms/den/room.yml", """
            type: elite
            waves:
              mobs: { type: husk, name: "&cBrute", health: 40, equipment: { off-hand: shield }, effects: { speed: 2 } }
            """);
        start();
        Mob husk = descend(1);
        assertTrue(husk.isGlowing());
        assertEquals(60, maxHealth(husk), 1e-9);
        assertEquals("§cBrute", husk.getCustomName());
        assertEquals(Material.SHIELD, husk.getEquipment().getItem(EquipmentSlot.OFF_HAND).getType());
        assertTrue(husk.hasPotionEffect(Registry.EFFECT.get(NamespacedKey.minecraft("speed"))));
    }

    @Test
    void aClearedFloorHealsButNotPastTheMaximum() {
        Mob zombie = meet(1, "{ type: zombie }");
        ann.player().setHealth(4);
        slay(zombie);
        takeDoor(0);
        assertEquals(14, ann.player().getHealth());
        sandbox.tickUntil(() -> !mobs().isEmpty());
        slay(mobs().getFirst());
        sandbox.tickUntil(this::isOpen);
        assertEquals(20, ann.player().getHealth());
    }

    private double[] watchRawDamage() {
        double[] raw = new double[1];
        sandbox.listen(EntityDamageEvent.class, EventPriority.LOWEST, event -> {
            if (event.getEntity() instanceof Player) {
                raw[0] = event.getDamage();
            }
        });
        return raw;
    }
}
