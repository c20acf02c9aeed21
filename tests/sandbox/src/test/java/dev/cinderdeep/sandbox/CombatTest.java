package dev.cinderdeep.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.Difficulty;
import org.bukkit.GameRule;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Cow;
import org.bukkit.entity.Item;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.Skeleton;
import org.bukkit.entity.Warden;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerRespawnEvent;
import org.junit.jupiter.api.Test;

class CombatTest extends SandboxTest {
    @Test
    void maximumHealthIsCappedSilentlyAndRaisingItDoesNotHeal() {
        Warden warden = spawn(Warden.class, 2);
        warden.getAttribute(Attribute.MAX_HEALTH).addModifier(times(3));
        assertEquals(1024, warden.getAttribute(Attribute.MAX_HEALTH).getValue());
        assertEquals(500, warden.getHealth());
        assertThrows(IllegalArgumentException.class, () -> warden.setHealth(1500));
        assertThrows(IllegalArgumentException.class, () -> warden.setHealth(Double.NaN));
        assertThrows(IllegalArgumentException.class,
            () -> warden.getAttribute(Attribute.MAX_HEALTH).addModifier(times(2)));
    }

    @Test
    void aMobLacksTheAttributesOfOtherTypes() {
        assertNull(spawn(Cow.class, 2).getAttribute(Attribute.ATTACK_DAMAGE));
    }

    @Test
    void insideTheWindowOnlyTheExcessOfALargerHitLands() {
        Warden warden = spawn(Warden.class, 2);
        warden.damage(10);
        sandbox.tick(9);
        warden.damage(10);
        warden.damage(14);
        assertEquals(486, warden.getHealth());
        sandbox.tick();
        warden.damage(10);
        assertEquals(476, warden.getHealth());
    }

    @Test
    void spamLandsOnceAListenerHasLoweredTheLastHit() {
        Warden warden = spawn(Warden.class, 2);
        double[] lowered = {5, 4, 6};
        int[] hits = {0};
        sandbox.listen(EntityDamageEvent.class, event -> event.setDamage(lowered[hits[0]++]));
        warden.damage(10);
        warden.damage(10);
        assertEquals(500 - 5 - 4, warden.getHealth(), "under the last hit, it lands whole");
        warden.damage(10);
        assertEquals(500 - 5 - 4 - (6 - 4), warden.getHealth(), "over it, the last hit is taken off");
    }

    @Test
    void weaponStrengthAndRechargeSetTheRawHit() {
        Warden warden = spawn(Warden.class, 2);
        alex.hold(Material.DIAMOND_SWORD);
        sandbox.console("effect give Alex strength 60 1");
        alex.attack(warden);
        assertEquals(500 - 7 - 6, warden.getHealth());
        warden.setNoDamageTicks(0);
        alex.attack(warden);
        assertEquals(13 * (0.2 + 0.8 * 0.12 * 0.12), warden.getLastDamage(), 1e-3);
    }

    @Test
    void armourAndResistanceComeAfterTheEvent() {
        List<EntityDamageEvent> hits = sandbox.record(EntityDamageEvent.class);
        sandbox.console("item replace entity Alex armor.chest with iron_chestplate");
        sandbox.console("effect give Alex resistance infinite 0 true");
        sandbox.mobs().strike(spawn(Zombie.class, 2), alex.player());
        assertEquals(3, hits.getFirst().getDamage());
        assertEquals(20 - 3 * (1 - 4.5 / 25) * 0.8, alex.player().getHealth(), 1e-4);
    }

    @Test
    void difficultyScalesAMobsHitBeforeTheEvent() {
        List<EntityDamageEvent> hits = sandbox.record(EntityDamageEvent.class);
        sandbox.world().setDifficulty(Difficulty.EASY);
        sandbox.mobs().strike(spawn(Zombie.class, 2), alex.player());
        assertEquals(2.5, hits.getFirst().getDamage());
    }

    @Test
    void anArrowOutlivesItsArcherAndForgetsThem() {
        List<EntityDamageEvent> hits = sandbox.record(EntityDamageEvent.class);
        Skeleton archer = sandbox.world().spawn(at(10, 0), Skeleton.class);
        Projectile arrow = sandbox.mobs().shoot(archer, alex.player());
        archer.remove();
        sandbox.tickUntil(() -> !hits.isEmpty(), 20);
        assertEquals(EntityDamageEvent.DamageCause.PROJECTILE, hits.getFirst().getCause());
        assertSame(arrow, hits.getFirst().getDamageSource().getCausingEntity());
    }

    @Test
    void aTotemSavesFromAHitButNotFromTheKillCommand() {
        alex.hold(Material.TOTEM_OF_UNDYING);
        alex.player().damage(100);
        assertEquals(1, alex.player().getHealth());
        assertTrue(alex.player().getInventory().getItemInMainHand().getType().isAir());
        alex.hold(Material.TOTEM_OF_UNDYING);
        sandbox.console("kill @a");
        assertTrue(alex.player().isDead());
    }

    @Test
    void keepingTheInventoryInTheEventAloneDoublesIt() {
        sandbox.listen(PlayerDeathEvent.class, event -> event.setKeepInventory(true));
        alex.hold(Material.DIAMOND);
        alex.player().setHealth(0);
        assertEquals(1, sandbox.entities(Item.class).size());
        assertEquals(Material.DIAMOND, alex.player().getInventory().getItemInMainHand().getType());
    }

    @Test
    void theDeadStayDeadUntilTheClientAsksToRespawn() {
        alex.player().setHealth(0);
        sandbox.tick(40);
        assertFalse(alex.player().teleport(at(5, 5)));
        sandbox.listen(PlayerRespawnEvent.class, event -> event.setRespawnLocation(at(9, 9)));
        alex.respawn();
        assertEquals(at(9, 9), alex.location());
        assertEquals(20, alex.player().getHealth());
    }

    @Test
    void theVoidKillsAndImmediateRespawnLeadsToTheMainWorld() {
        World empty = voidWorld();
        empty.setGameRule(GameRule.DO_IMMEDIATE_RESPAWN, true);
        List<PlayerDeathEvent> deaths = sandbox.record(PlayerDeathEvent.class);
        alex.player().teleport(new Location(empty, 0, -200, 0));
        sandbox.tickUntil(() -> alex.player().getWorld() == sandbox.world(), 100);
        assertEquals(1, deaths.size());
    }
}
