package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import org.bukkit.Material;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class EntryTest extends Scenario {
    @Test
    void damageCallsTheWarmUpOff() {
        start();
        ask(ann, "cd play abyss", "The run starts in 3 seconds");

        ann.player().damage(1);
        sandbox.tick(100);
        awaitStore();

        assertHas(ann.screen().chat(), "The run can't start: Ann took damage");
        assertFalse(isInside());
        play("abyss");
    }

    @Test
    void pastTheLimitAPartyQueuesUntilARunEnds() {
        sandbox.write(PLUGIN + "config.yml", "max-runs: 1");
        meet(1, "{ type: zombie }");
        FakePlayer bob = sandbox.join("Bob");
        sandbox.tick(2);

        ask(bob, "cd play pit", "You are number 1 in the queue");
        sandbox.tick(100);
        assertFalse(isInside(bob));
        ann.run("cd leave");

        awaitInside(bob);
    }

    @Test
    void aSavedItemIsAKeyThatNoLookalikeReplacesAndOneIsTaken() {
        writeZombiePit("");
        writeDungeon("floors: endless\nentry: { key: 'item:relic', warm-up-seconds: 0 }");
        start();
        ItemStack relic = saveRelic();
        ann.hold(relic.getType());
        ask(ann, "cd play pit", "Ann needs the key");

        relic.setAmount(3);
        ann.player().getInventory().setItem(20, relic);
        play("pit");

        assertEquals(2, ann.player().getInventory().getItem(20).getAmount());
        assertEquals(1, ann.player().getInventory().getItemInMainHand().getAmount());
    }

    @Test
    void aKeyThatACrashGaveBackIsTakenAgainOnce() {
        writeZombiePit("");
        writeDungeon("floors: endless\nentry: { key: diamond, warm-up-seconds: 0 }");
        start();
        ann.player().getInventory().setItem(40, new ItemStack(Material.DIAMOND, 3));
        sandbox.console("save-all");
        play("pit");
        awaitStore();
        sandbox.crash();

        comeBack();
        awaitStore();
        ann.quit();
        ann.rejoin();
        sandbox.tick(2);
        awaitStore();

        assertEquals(2, count(Material.DIAMOND));
    }

    @Test
    void aKeyComesBackWhenAnotherPluginBarsTheWayIn() {
        writeZombiePit("");
        writeDungeon("floors: endless\nentry: { key: diamond, warm-up-seconds: 0 }");
        start();
        ann.hold(Material.DIAMOND);
        sandbox.listen(PlayerTeleportEvent.class, event -> event.setCancelled(true));

        ask(ann, "cd play pit", "Another plugin refused the teleport");
        awaitStore();
        ann.run("cd claim all");
        awaitStore();

        assertEquals(1, count(Material.DIAMOND));
    }

    @Test
    void aSleeperIsWokenForTheRun() {
        start();
        ann.player().fallAsleep();
        ann.run("cd play abyss");
        sandbox.await(() -> isInside() || ann.screen().chat().toString().contains("refused the teleport"));
        assertTrue(isInside());
    }
}
