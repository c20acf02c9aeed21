package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import java.io.IOException;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Entity;
import org.bukkit.entity.ItemDisplay;
import org.bukkit.entity.Mob;
import org.bukkit.entity.TextDisplay;
import org.bukkit.entity.Zombie;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class WorldLooksTest extends WorldScenario {
    private static double heightOver(Mob mob, Entity display) {
        assertEquals(mob.getLocation().getX(), display.getLocation().getX(), 0.1);
        return display.getLocation().getY() - mob.getLocation().getY() - mob.getHeight();
    }

    private void buildWall() {
        for (int y = 0; y < 3; y++) {
            home.clone().add(1, y, 0).getBlock().setType(Material.STONE);
        }
    }

    @Test
    void aLabelShowsOnlyWhileTheMobIsLookedAtAndFollowsItsHealthAndItsSteps() {
        startWorld("");
        Zombie zombie = levelled(Zombie.class);
        sandbox.tick(SETTLING_TICKS);
        assertEquals(List.of(), labels());
        awaitLabel(zombie, "Lv.25 Zombie 34/34");
        zombie.teleport(zombie.getLocation().add(1, 0, 0));
        zombie.setHealth(6);
        awaitLabel(zombie, "Lv.25 Zombie 10/34");
        assertEquals(0.25, heightOver(zombie, sandbox.entities(TextDisplay.class).getFirst()), 1e-6);
        assertEquals(List.of(), zombie.getPassengers());
        assertPlain(zombie);
        ann.look(0, -90);
        awaitLabels();
    }

    @Test
    void aHitEitherWayShowsTheLabelForFiveSeconds() {
        startWorld("");
        Zombie zombie = levelled(Zombie.class);
        ann.look(0, -90);
        for (Runnable hit : List.<Runnable>of(() -> sandbox.mobs().strike(zombie, ann.player()),
            () -> zombie.damage(1, ann.player()))) {
            hit.run();
            sandbox.tick(90);
            assertEquals(1, labels().size());
            sandbox.tick(20);
            assertEquals(List.of(), labels());
        }
    }

    @Test
    void noLabelGivesAwayAMobBehindAWallOrAnInvisibleOne() {
        startWorld("");
        Zombie zombie = levelled(Zombie.class);
        awaitLabel(zombie, "Lv.25 Zombie 34/34");
        buildWall();
        awaitLabels();
        ann.walkTo(home.clone().add(2, 0, 3));
        awaitLabel(zombie, "Lv.25 Zombie 34/34");
        sandbox.console("effect give @e[type=zombie] invisibility infinite 0 true");
        zombie.damage(1, ann.player());
        sandbox.tick(20);
        assertEquals(List.of(), labels());
    }

    @Test
    void aLabelFloatsAboveAHealthBarThatBorrowsTheName() throws IOException {
        Jars.installNeighbour(sandbox, "mcMMO", "McMmo");
        startWorld("");
        Zombie zombie = levelled(Zombie.class);
        zombie.damage(1, ann.player());
        sandbox.tick(40);
        assertHas(zombie.getCustomName(), "❤");
        assertEquals(0.6, heightOver(zombie, sandbox.entities(TextDisplay.class).getFirst()), 1e-6);
        sandbox.tick(SETTLING_TICKS);
        assertPlain(zombie);
    }

    @Test
    void aCrowdThatIsHitGetsOnlySoManyLabelsAndTheDeadHaveNone() {
        startWorld("");
        ann.look(0, -90);
        for (int mob = 0; mob < 140; mob++) {
            spawn(Zombie.class);
        }
        sandbox.tickUntil(() -> mobs().stream().allMatch(this::hasLevel));
        sandbox.tickUntil(() -> {
            mobs().forEach(mob -> mob.damage(0.01, ann.player()));
            return labels().size() >= 128;
        });
        sandbox.tick(10);
        assertTrue(labels().size() <= 128);
        mobs().forEach(sandbox.mobs()::kill);
        awaitLabels();
        assertFalse(sandbox.log().contains("Named entity"));
    }

    @Test
    void aDeathMessageNamesTheLevelAndTheMobKeepsNoName() {
        startWorld("");
        Zombie zombie = levelled(Zombie.class);
        ann.player().setHealth(1);
        sandbox.mobs().strike(zombie, ann.player());
        assertHas(sandbox.log(), "Ann died by Lv.25 Zombie");
        assertPlain(zombie);
    }

    @Test
    void aTotemLeavesTheMobNoNameAndAMobsOwnNameStays() {
        startWorld("");
        Zombie zombie = levelled(Zombie.class);
        ann.hold(Material.TOTEM_OF_UNDYING);
        ann.player().damage(1000, zombie);
        assertEquals(0, count(Material.TOTEM_OF_UNDYING));
        assertPlain(zombie);
        zombie.setCustomName("Bob");
        sandbox.tick(20);
        ann.player().damage(1000, zombie);
        assertHas(sandbox.log(), "Ann died by Bob");
        assertEquals("Bob", zombie.getCustomName());
    }

    @Test
    void aStarFollowsAnEliteWhileAPlayerIsNear() {
        startWorld(ELITES);
        Zombie zombie = levelled(Zombie.class);
        sandbox.tickUntil(() -> !sandbox.entities(ItemDisplay.class).isEmpty());
        ItemDisplay star = sandbox.entities(ItemDisplay.class).getFirst();
        zombie.teleport(zombie.getLocation().add(5, 0, 0));
        sandbox.tick(5);
        assertTrue(star.isGlowing() && heightOver(zombie, star) > 1);
        assertPlain(zombie);
        ann.player().teleport(home.clone().add(-40, 0, 0));
        sandbox.tickUntil(() -> !star.isValid());
        assertTrue(zombie.isValid());
    }

    @Test
    void speedAndSizeComeBackInAnotherWorld() {
        startWorld("level: 25\nformulas: { speed: 1.5, size: 1.2 }");
        Zombie zombie = spawn(Zombie.class);
        double speed = valueOf(zombie, Attribute.MOVEMENT_SPEED);
        awaitLevel(zombie, "25");
        assertEquals(1.5 * speed, valueOf(zombie, Attribute.MOVEMENT_SPEED), 1e-6);
        World mines = createMines();
        mines.addPluginChunkTicket(0, 0, sandbox.otherPlugin());
        zombie.teleport(new Location(mines, 8, mines.getMinHeight() + 1, 8));
        assertPlain(zombie);
        sandbox.tick(SETTLING_TICKS);
        assertEquals(1.5 * speed, valueOf(zombie, Attribute.MOVEMENT_SPEED), 1e-6);
        assertEquals(1.2, valueOf(zombie, Attribute.SCALE), 1e-6);
    }

    @Test
    void aMobDoesNotGrowIntoACeiling() {
        startWorld("formulas: { speed: 1.5, size: 1.2 }");
        home.clone().add(2, 2, 0).getBlock().setType(Material.STONE);
        Zombie zombie = levelled(Zombie.class);
        assertEquals(1, valueOf(zombie, Attribute.SCALE));
        assertEquals(List.of("modifier cinderdeep:level_share"), traces(zombie));
    }

    @Test
    void equipmentIsOnlyShownAndOnlyInEmptySlots() {
        startWorld("equipment: [{ head: iron_helmet, hand: iron_sword }]");
        Zombie zombie = spawn(Zombie.class);
        zombie.getEquipment().setItem(EquipmentSlot.HAND, new ItemStack(Material.STICK));
        awaitLevel(zombie, "25");
        FakePlayer latecomer = sandbox.join("Lee");
        sandbox.tick(SETTLING_TICKS);
        for (FakePlayer viewer : List.of(ann, latecomer)) {
            assertEquals("iron_helmet", viewer.screen().equipmentOf(zombie).get("HELMET"));
            assertNotEquals("iron_sword", viewer.screen().equipmentOf(zombie).get("MAIN_HAND"));
        }
        assertEquals(Material.AIR, zombie.getEquipment().getItem(EquipmentSlot.HEAD).getType());
        zombie.getEquipment().setItem(EquipmentSlot.HEAD, new ItemStack(Material.CARVED_PUMPKIN));
        sandbox.tick(SETTLING_TICKS);
        assertEquals("carved_pumpkin", ann.screen().equipmentOf(zombie).get("HELMET"));
    }
}
