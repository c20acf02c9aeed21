package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Mob;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.junit.jupiter.api.Test;

/** Arrows that lie in a room when it is swept. */
class ArrowsTest extends Scenario {
    private void shoot(FakePlayer archer, ItemStack arrows) {
        archer.hold(Material.BOW);
        archer.player().getInventory().setItem(9, arrows);
        archer.look(150, 15);
        for (int shot = 0; shot < arrows.getAmount(); shot++) {
            archer.useItem();
        }
        sandbox.tick(10);
        assertEquals(0, count(archer, arrows.getType()));
    }

    private void leave() {
        ann.run("cd leave");
        awaitHome();
        awaitStore();
    }

    @Test
    void theyFollowThroughTheDoor() {
        meet(1, "{ type: zombie }");
        shoot(ann, new ItemStack(Material.ARROW, 30));
        clearRoom();

        takeDoor(0);
        awaitStore();

        assertEquals(30, count(Material.ARROW));
    }

    @Test
    void thoseShotAfterTheVictoryComeHomeToo() {
        writeZombiePit("");
        writeDungeon("floors: 1");
        start();
        slay(descend(1));
        sandbox.tickUntil(() -> ann.screen().titles().contains("Victory!"));
        sandbox.tick(5);
        shoot(ann, new ItemStack(Material.ARROW, 3));

        awaitHome();
        awaitStore();

        assertEquals(3, count(Material.ARROW));
    }

    @Test
    void tippedAndSpectralOnesComeBackAsTheyWere() {
        meet(1, "{ type: zombie }");
        ItemStack tipped = new ItemStack(Material.TIPPED_ARROW, 2);
        ItemMeta meta = tipped.getItemMeta();
        meta.setDisplayName("Venom");
        tipped.setItemMeta(meta);
        shoot(ann, tipped);
        shoot(ann, new ItemStack(Material.TIPPED_ARROW));
        shoot(ann, new ItemStack(Material.SPECTRAL_ARROW));

        leave();

        assertEquals(List.of(3, 1), List.of(count(Material.TIPPED_ARROW), count(Material.SPECTRAL_ARROW)));
        assertEquals(1, Stream.of(ann.player().getInventory().getContents()).filter(tipped::equals).count());
    }

    @Test
    void thoseThatNoOnePaidForGoToNoOne() {
        Mob skeleton = meet(1, "{ type: skeleton }");
        shoot(ann, new ItemStack(Material.ARROW));
        // As Infinity and Multishot mark theirs.
        sandbox.entities(AbstractArrow.class).getFirst().setPickupStatus(AbstractArrow.PickupStatus.CREATIVE_ONLY);
        sandbox.mobs().shoot(skeleton, ann.player());
        ann.player().teleport(ann.location().add(3, 0, 0));
        sandbox.tick(40);
        assertEquals(2, sandbox.entities(AbstractArrow.class).size());

        leave();

        assertEquals(0, count(Material.ARROW));
    }

    @Test
    void theyWaitForAShooterWhoHasQuit() {
        writeZombiePit("");
        start();
        FakePlayer bob = sandbox.join("Bob");
        ann.run("cd party invite Bob");
        sandbox.tick(2);
        bob.press("Accept");
        ann.run("cd play pit");
        bob.press("Ready");
        awaitInside(bob);
        ann.walkTo(ann.location().add(3, 0, 0));
        shoot(bob, new ItemStack(Material.ARROW, 2));
        assertEquals(2, sandbox.entities(AbstractArrow.class).size());
        bob.quit();

        takeDoor(0);
        leave();
        bob.rejoin();
        sandbox.tick(5);
        bob.run("cd leave");
        sandbox.await(() -> !isInside(bob));
        awaitStore();
        bob.run("cd claim all");
        awaitStore();

        assertEquals(List.of(0, 2), List.of(count(Material.ARROW), count(bob, Material.ARROW)));
    }
}
