package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.scoreboard.Scoreboard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plugins that want the same things as we do. ClearingTest and WayHomeTest have those that cancel. */
class RivalsTest extends Scenario {
    private Scoreboard giveAnnAScoreboard() {
        Scoreboard board = sandbox.server().getScoreboardManager().getNewScoreboard();
        ann.player().setScoreboard(board);
        return board;
    }

    private void keepAnInventoryPerWorld() {
        Map<String, ItemStack[]> stored = new HashMap<>();
        sandbox.listen(PlayerChangedWorldEvent.class, event -> {
            Inventory inventory = event.getPlayer().getInventory();
            stored.put(event.getFrom().getName(), inventory.getContents());
            ItemStack[] next = stored.getOrDefault(event.getPlayer().getWorld().getName(), new ItemStack[0]);
            inventory.clear();
            IntStream.range(0, next.length).forEach(slot -> inventory.setItem(slot, next[slot]));
        });
    }

    @Test
    void aScoreboardThatIsSetDuringARunStays() {
        meet(1, "{ type: zombie }");
        Scoreboard theirs = giveAnnAScoreboard();

        clearRoom();
        assertSame(theirs, ann.player().getScoreboard());
        ann.run("cd leave");
        awaitHome();

        assertSame(theirs, ann.player().getScoreboard());
    }

    @Test
    void withOursTurnedOffTheirsIsNeverTouched() {
        sandbox.write(PLUGIN + "config.yml", "run: { scoreboard: false }");
        writeZombiePit("");
        start();
        Scoreboard theirs = giveAnnAScoreboard();

        descend(1);

        assertSame(theirs, ann.player().getScoreboard());
    }

    @ParameterizedTest
    @EnumSource(value = EventPriority.class, names = {"LOW", "HIGHEST", "MONITOR"})
    void aGraveFindsNothingToBuryInADungeonAndEverythingOutside(EventPriority priority) {
        meet(1, "{ type: zombie }");
        List<ItemStack> grave = new ArrayList<>();
        sandbox.listen(PlayerDeathEvent.class, priority, event -> {
            grave.addAll(event.getDrops());
            event.getDrops().clear();
        });
        sandbox.console("give Ann diamond 5");

        sandbox.console("kill Ann");
        awaitHome();

        assertEquals(List.of(0, 5), List.of(grave.size(), count(Material.DIAMOND)));
        sandbox.console("kill Ann");
        assertEquals(List.of(new ItemStack(Material.DIAMOND, 5)), grave);
    }

    @ParameterizedTest(name = "a swap that is seen: {0}")
    @ValueSource(booleans = {true, false})
    void withAnInventoryPerWorldTheKeyIsTakenAndRewardsWaitAtHome(boolean seen) {
        writeLoot("give diamond 3");
        writeEntry("key: emerald");
        sandbox.write(PLUGIN + "config.yml", "run: { rewards-at-home: " + !seen + " }");
        start();
        keepAnInventoryPerWorld();
        sandbox.console("give Ann emerald " + (seen ? 2 : 1));
        descend(1);

        clearRoom();
        claimAll();
        assertEquals(0, count(Material.DIAMOND));
        ann.run("cd leave");
        awaitHome();
        claimAll();
        sandbox.tick(10);

        assertEquals(List.of(3, seen ? 1 : 0), List.of(count(Material.DIAMOND), count(Material.EMERALD)));
    }

    @ParameterizedTest(name = "behind a chest: {0}")
    @ValueSource(booleans = {false, true})
    void whatComesBackFromTheCraftingGridIsNoSwap(boolean behindAChest) {
        writeLoot("give diamond 3");
        start();
        ann.layInCraftingGrid(new ItemStack(Material.STICK));
        if (behindAChest) {
            ann.player().openInventory(sandbox.server().createInventory(null, 9, "Theirs"));
        }
        descend(1);

        clearRoom();
        awaitStore();

        assertEquals(List.of(3, 1), List.of(count(Material.DIAMOND), count(Material.STICK)));
    }
}
