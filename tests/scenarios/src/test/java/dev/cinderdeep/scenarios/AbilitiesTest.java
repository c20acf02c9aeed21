package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import java.util.List;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Mob;
import org.bukkit.inventory.EquipmentSlot;
import org.junit.jupiter.api.Test;

/** The keys and items that cast, and what a cast does in the room. */
class AbilitiesTest extends FightScenario {
    private void prepare(String skill) {
        writeArena(DUMMY, "");
        writeClass("", skill);
        sandbox.write(PIT + "trigger.yml", "run-start: [card nova, card hop]");
        start();
    }

    private Mob fightWith(String skill) {
        prepare(skill);
        return enter();
    }

    private void tapSneak() {
        ann.sneak(true);
        ann.sneak(false);
    }

    @Test
    void theSwapKeyCastsInARunAndSwapsOutside() {
        fightWith("message Zap!");
        ann.hold(Material.STICK);
        ann.swapHands();
        ann.sneak(true);
        ann.swapHands();
        sandbox.tick(2);
        assertEquals(List.of(1L, 1L), List.of(heard("Zap!"), heard("Nova!")));
        assertEquals(0, slotOf(Material.STICK));
        leave();
        ann.swapHands();
        assertEquals(40, slotOf(Material.STICK));
    }

    @Test
    void withNoAbilityTheSwapKeySwaps() {
        meet(1, DUMMY);
        ann.hold(Material.STICK);
        ann.swapHands();
        assertEquals(40, slotOf(Material.STICK));
    }

    @Test
    void aDoubleSneakDashesAlongTheLook() {
        fightWith("message Zap!");
        ann.look(-90, 0);
        tapSneak();
        sandbox.tick(30);
        assertEquals(List.of(), ann.screen().pushes());
        tapSneak();
        tapSneak();
        sandbox.tick(3);
        assertTrue(ann.screen().pushes().getFirst().x() > 0.5, ann.screen().pushes()::toString);
        assertEquals(0, ann.screen().pushes().getFirst().z(), 0.01);
    }

    @Test
    void withItemsAClickCastsOnceAndTheSwapKeyIsFree() {
        fightWith("message Zap!");
        ann.run("cd keys");
        sandbox.tick(2);
        assertEquals(3, carried().size());
        ann.select(1);
        ann.swapHands();
        assertFalse(inventory().getItemInOffHand().getType().isAir());
        ann.select(0);
        ann.startUsing(EquipmentSlot.HAND, EquipmentSlot.OFF_HAND);
        sandbox.tick(2);
        assertEquals(List.of(1L, 0L), List.of(heard("Zap!"), heard("Nova!")));
        ann.run("cd keys");
        sandbox.tick(2);
        assertEquals(List.of(), carried());
    }

    @Test
    void aHeldClickCastsWheneverTheAbilityIsReady() {
        fightWith("message Zap!");
        ann.run("cd keys");
        sandbox.tick(2);
        for (int repeat = 0; repeat < 15; repeat++) {
            ann.startUsing(EquipmentSlot.HAND);
            sandbox.tick(3);
        }
        assertEquals(3, heard("Zap!"));
    }

    @Test
    void aHitOnARaisedShieldSpendsNoneOfAScriptsShield() {
        Mob mob = fightWith("shield 4 60s");
        ann.swapHands();
        ann.hold(Material.SHIELD);
        ann.lookAt(mob);
        ann.startUsing(EquipmentSlot.HAND);
        for (int hit = 0; hit < 3; hit++) {
            sandbox.tick(20);
            ann.player().damage(6, mob);
        }
        assertEquals(20, ann.player().getHealth());
        ann.hold(Material.STICK);
        double shielded = damageFrom(() -> ann.player().damage(10, mob));
        assertEquals(4, damageFrom(() -> ann.player().damage(10, mob)) - shielded, 1e-3);
    }

    @Test
    void aConeHurtsOnlyWhereThePlayerLooks() {
        Mob mob = fightWith("cone range=5 angle=90 damage=7");
        mob.teleport(ann.location().add(3, 0, 0));
        ann.look(90, 0);
        ann.swapHands();
        sandbox.tick(30);
        assertEquals(maxHealth(mob), mob.getHealth());
        ann.lookAt(mob);
        ann.swapHands();
        sandbox.tick(3);
        assertEquals(maxHealth(mob) - 7, mob.getHealth(), 1e-3);
    }

    @Test
    void aPushThrowsAMobAboutThatFar() {
        Mob mob = fightWith("push 4");
        ann.walkTo(ann.location().add(0, 0, -2));
        mob.teleport(ann.location().add(0, 0, -1.5));
        sandbox.tick(5);
        ann.swapHands();
        sandbox.tick(40);
        assertEquals(5.5, distance(ann.location(), mob.getLocation()), 1.5);
    }

    @Test
    void aTauntTurnsAMobFromThePartner() {
        prepare("taunt 5s");
        FakePlayer bob = enterWithBob();
        Mob mob = mobs().getFirst();
        mob.teleport(bob.location().add(2, 0, 0));
        ann.walkTo(ann.location().add(-3, 0, 0));
        mob.setTarget(bob.player());
        ann.swapHands();
        sandbox.tick(2);
        assertEquals(ann.player(), mob.getTarget());
    }

    @Test
    void aConditionReadsHealthThatChangedWithNoHit() {
        fightWith("'if {health} < 0.5 then message Low!'");
        ann.swapHands();
        sandbox.tick(30);
        assertEquals(0, heard("Low!"));
        ann.player().setHealth(5);
        sandbox.tick();
        ann.swapHands();
        sandbox.tick(2);
        assertEquals(1, heard("Low!"));
    }

    @Test
    void aPartnerWhoStandsByRaisesTheFallen() {
        writeArena(DUMMY, "revive: { seconds: 3, health: 0.3 }");
        start();
        FakePlayer bob = enterWithBob();
        bob.walkTo(bob.location().add(0, 0, -6));
        Location fell = bob.location();
        bob.player().setHealth(2);
        sandbox.console("kill Bob");
        sandbox.tick(100);
        assertEquals(GameMode.SPECTATOR, bob.player().getGameMode());
        assertTrue(ann.screen().particles().stream().anyMatch(ring -> Math.abs(ring.z() - fell.getZ()) < 1));
        ann.walkTo(fell.clone().add(0, 0, 2));
        assertEquals(60, sandbox.tickUntil(() -> bob.player().getGameMode() == GameMode.ADVENTURE, 100), 15);
        sandbox.tick(2);
        assertEquals(6, bob.player().getHealth(), 1e-3);
        assertEquals(0, distance(fell, bob.location()), 1);
    }
}
