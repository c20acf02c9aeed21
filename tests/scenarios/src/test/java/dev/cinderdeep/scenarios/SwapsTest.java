package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rewards on a server where each world has its own inventory, under default settings. */
class SwapsTest extends Scenario {
    private static final ItemStack DIAMONDS = new ItemStack(Material.DIAMOND, 3);

    private final Map<String, ItemStack[]> stored = new HashMap<>();
    private boolean barred;

    private void swapAfter(int ticks) {
        swapInventories(stored, ticks);
        sandbox.listen(PlayerTeleportEvent.class, event -> event.setCancelled(barred));
    }

    private List<ItemStack> carried() {
        return Stream.of(ann.player().getInventory().getContents()).filter(Objects::nonNull).toList();
    }

    private void startWithAGift() {
        writeZombiePit("");
        sandbox.write(PIT + "trigger.yml", "run-start: [give diamond 3]");
        start();
    }

    private void earnDiamonds(int lateBy) {
        writeLoot("give diamond 3");
        start();
        swapAfter(lateBy);
        sandbox.console("give Ann stick");
        descend(1);
        clearRoom();
        awaitStore();
    }

    private void claimAtHome() {
        awaitHome();
        sandbox.tick(20);
        claimAll();
    }

    @ParameterizedTest(name = "{0} ticks late, with {1} sticks at home and {2} inside")
    @CsvSource({"0,0,0", "0,1,1", "3,0,0", "3,1,0", "3,1,1", "8,1,0", "3,2304,0"})
    void aRewardWaitsForHome(int lateBy, int atHome, int inside) {
        writeLoot("give diamond 3");
        start();
        swapAfter(lateBy);
        if (atHome > 0) {
            sandbox.console("give Ann stick " + atHome);
        }
        stored.put("cinderdeep", new ItemStack[] {inside == 0 ? null : new ItemStack(Material.STICK)});
        descend(1);
        clearRoom();
        claimAll();
        assertEquals(0, count(Material.DIAMOND));

        ann.run("cd leave");
        sandbox.tick(30);
        assertEquals(atHome, carried().stream().mapToInt(ItemStack::getAmount).sum());
        ann.player().getInventory().clear();
        claimAtHome();

        assertEquals(List.of(DIAMONDS), carried());
    }

    /** Some plugins load the world's own inventory over whatever they find. */
    @Test
    void aGiftOfTheFirstTicksIsNotLostToALateLoad() throws InterruptedException {
        startWithAGift();
        sandbox.listen(PlayerChangedWorldEvent.class, event -> sandbox.server().getScheduler()
            .runTaskLater(sandbox.otherPlugin(), event.getPlayer().getInventory()::clear, 9));
        play("pit");
        for (int tick = 0; tick < 12; tick++) {
            // Lets the store answer before the swap. The rule holds if it doesn't.
            Thread.sleep(30);
            sandbox.tick();
        }

        ann.run("cd leave");
        claimAtHome();

        assertEquals(List.of(DIAMONDS), carried());
    }

    @Test
    void aClaimBeforeTheLateSwapBackIsNotStranded() throws InterruptedException {
        earnDiamonds(9);
        ann.run("cd leave");
        sandbox.tickUntil(() -> !isInside());
        ann.run("cd claim all");
        for (int tick = 0; tick < 20; tick++) {
            Thread.sleep(30);
            sandbox.tick();
        }
        awaitStore();

        assertEquals(3, count(Material.DIAMOND));
        assertEquals(1, count(Material.STICK));
    }

    @ParameterizedTest
    @ValueSource(strings = {"leave", "reload", "crash"})
    void whoeverCannotGetHomeCannotClaimInside(String end) {
        earnDiamonds(0);
        barred = true;
        switch (end) {
            case "leave" -> ann.run("cd leave");
            case "reload" -> sandbox.reloadPlugins();
            default -> {
                crashAfterASave();
                sandbox.start();
                swapAfter(0);
                ann.rejoin();
            }
        }
        sandbox.tick(20);
        claimAll();
        assertTrue(isInside());
        assertEquals(List.of(), carried());

        barred = false;
        claimAtHome();

        assertEquals(List.of(new ItemStack(Material.STICK), DIAMONDS), carried());
    }

    @Test
    void disablingThePluginLeavesNothingOfOursAtHome() {
        earnDiamonds(0);
        sandbox.disable("Cinderdeep");
        assertEquals(List.of(new ItemStack(Material.STICK)), carried());
    }

    @Test
    void whoeverLeavesAtOnceBringsNoProbeHome() {
        writeZombiePit("");
        start();
        ann.run("cd play pit");
        sandbox.await(this::isInside);
        ann.run("cd leave");
        sandbox.tickUntil(() -> !isInside());
        assertEquals(List.of(), carried());
    }

    @Test
    void withOneInventoryAnEmptyHandedPlayerIsPaidInside() {
        startWithAGift();
        play("pit");
        sandbox.tick(10);
        awaitStore();

        assertTrue(isInside());
        assertEquals(List.of(DIAMONDS), carried());
    }

    @Test
    void withOneInventoryMovingOrUsingUpEverythingIsNoSwap() {
        startWithAGift();
        sandbox.console("give Ann stick");
        play("pit");
        ann.player().getInventory().setItem(0, null);
        ann.inventory().click(35);
        sandbox.tick(10);
        awaitStore();

        assertEquals(List.of(DIAMONDS), carried());
    }

    @ParameterizedTest
    @ValueSource(strings = {"quit", "stop", "crash"})
    void anEndInTheFirstTicksLeavesTheGiftAndNothingElse(String end) throws InterruptedException {
        startWithAGift();
        play("pit");
        for (int tick = 0; tick < 3; tick++) {
            Thread.sleep(30);
            sandbox.tick();
        }
        switch (end) {
            case "quit" -> {
                ann.quit();
                sandbox.stop();
            }
            case "stop" -> sandbox.stop();
            default -> crashAfterASave();
        }
        comeBack();
        claimAtHome();

        assertEquals(List.of(DIAMONDS), carried());
    }
}
