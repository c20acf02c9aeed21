package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakeMenu;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.entity.Item;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RewardsTest extends Scenario {
    private static final String DIAMONDS = "loot: { table: [{ run: give diamond 3 }] }";

    private void earn(String roomKeys) {
        writeZombiePit(roomKeys);
        start();
        descend(1);
    }

    private FakeMenu openClaims() {
        ann.run("cd claim");
        sandbox.await(ann::hasMenu);
        return ann.menu();
    }

    private void earnWithAFullInventory() {
        earn(DIAMONDS);
        sandbox.console("give Ann dirt " + 36 * 64);
        clearRoom();
        awaitChat(ann, "The reward is kept for you");
    }

    @Test
    void whatDoesNotFitWaitsThroughAClosedMenuAndIsClaimedOnce() {
        earnWithAFullInventory();
        openClaims().close();
        ann.player().getInventory().setItem(5, null);

        FakeMenu claims = openClaims();
        int slot = claims.icons().getLast().slot();
        claims.click(slot, ClickType.DOUBLE_CLICK);
        claims.click(slot);
        awaitChat(ann, "You receive 3 × diamond");

        ask(ann, "cd claim", "No reward is waiting");
        assertEquals(3, count(Material.DIAMOND));
        assertEquals(List.of(), sandbox.entities(Item.class));
    }

    @Test
    void aWaitingRewardIsOfferedAfterARestart() {
        earnWithAFullInventory();
        sandbox.stop();
        comeBack();
        awaitChat(ann, "Rewards waiting for you: 1");
        ann.player().getInventory().setItem(5, null);

        openClaims().click("Take all");

        sandbox.await(() -> count(Material.DIAMOND) == 3);
    }

    @Test
    void practicePaysNothing() {
        writeZombiePit(DIAMONDS);
        start();
        play("pit 7");
        takeDoor(0);
        awaitMob();

        clearRoom();
        claimAll();

        assertEquals(0, count(Material.DIAMOND));
    }

    @Test
    void aSavedItemIsPaidAndShownWholeEvenAfterARestart() {
        writeZombiePit("loot: { table: [{ run: 'give item:relic 2' }] }\nshop: [{ item: 'item:relic', price: 1 }]");
        start();
        ItemStack relic = saveRelic();
        sandbox.stop();
        comeBack();
        descend(1);

        clearRoom();
        sandbox.await(() -> count(Material.STICK) == 2);
        ann.run("cd");

        assertTrue(relic.isSimilar(ann.player().getInventory().getItem(0)));
        assertEquals(List.of("Older than the halls", "Costs 1 gold"), ann.menu().icon("Relic").lore());
    }

    @Test
    void aRewardCommandRunsOnceThoughItsRoomIsPlayedAgain() {
        earn("loot: { table: [{ run: 'command give {player} emerald 2' }] }");
        clearRoom();
        sandbox.await(() -> count(Material.EMERALD) == 2);
        sandbox.stop();
        comeBack();

        resumeAndClear();

        assertEquals(2, count(Material.EMERALD));
    }

    @Test
    void aCommandThatTheServerDoesNotKnowWaitsForItsPlugin() {
        earn("loot: { table: [{ run: 'command eco set {uuid} 5' }] }");
        clearRoom();
        awaitChat(ann, "A reward can't be given now, and is kept for you");
        assertHas(sandbox.log(), "the server doesn't know this command");

        sandbox.install(Sandbox.jar("vault.jar"));
        claimAll();

        assertHas(sandbox.console("eco balance " + id(ann)), "Balance: 5");
        ask(ann, "cd claim", "No reward is waiting");
    }

    @Test
    void anItemThatIsNotSavedYetWaitsAndArrivesUnderItsName() {
        earn("loot: { table: [{ run: 'give item:relic' }] }");
        clearRoom();
        awaitChat(ann, "its item isn't set up yet");

        saveRelic();
        claimAll();

        assertEquals(1, count(Material.STICK));
        assertHas(ann.screen().chat(), "You receive 1 × Relic");
    }

    private void resumeAndClear() {
        ann.run("cd resume");
        awaitInside(ann);
        awaitMob();
        clearRoom();
        claimAll();
    }

    static Stream<Arguments> momentsOfPaying() {
        return IntStream.rangeClosed(0, 3).boxed()
            .flatMap(ticks -> Stream.of(Arguments.of(ticks, false), Arguments.of(ticks, true)));
    }

    @ParameterizedTest(name = "{0} ticks after it is earned, autosaved: {1}")
    @MethodSource("momentsOfPaying")
    void aCrashLeavesARewardExactlyOnce(int ticks, boolean autosaved) throws InterruptedException {
        earn(DIAMONDS);
        awaitStore();
        sandbox.console("save-all");
        clearRoom();
        for (int tick = 0; tick < ticks; tick++) {
            // Lets the store take its step, so that each tick is another moment. The rule holds if it doesn't.
            Thread.sleep(30);
            sandbox.tick();
        }
        if (autosaved) {
            sandbox.server().saveAll();
        }

        sandbox.crash();
        comeBack();
        resumeAndClear();
        assertEquals(3, count(Material.DIAMOND));

        ann.quit();
        ann.rejoin();
        sandbox.tick(2);
        claimAll();
        assertEquals(3, count(Material.DIAMOND));
    }

    @Test
    void aRewardThatACrashTookBackWaitsToBeClaimed() {
        earn(DIAMONDS);
        sandbox.console("save-all");
        clearRoom();
        awaitChat(ann, "You receive");
        awaitStore();

        sandbox.crash();
        comeBack();
        assertEquals(0, count(Material.DIAMOND));
        claimAll();

        assertEquals(3, count(Material.DIAMOND));
    }

    @Test
    void aPluginReloadDoesNotMistakeAnUnsavedRewardForASavedOne() {
        earn(DIAMONDS);
        sandbox.console("save-all");
        clearRoom();
        awaitChat(ann, "You receive");
        sandbox.reloadPlugins();
        awaitHome();
        claimAll();
        assertEquals(3, count(Material.DIAMOND));

        sandbox.crash();
        comeBack();
        claimAll();

        assertEquals(3, count(Material.DIAMOND));
    }
}
