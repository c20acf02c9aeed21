package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A death in a run leaves no one better off at home. */
class DeathTest extends Scenario {
    private void enterStarving(String dungeon) {
        writeZombiePit("");
        start();
        ann.player().setHealth(2);
        ann.player().setFoodLevel(1);
        ann.player().setSaturation(0);
        ann.player().setExhaustion(3);
        play(dungeon);
        takeDoor(0);
        awaitMob();
    }

    private void assertStarving() {
        Player player = ann.player();
        assertEquals(List.of(2.0, 1, 0f, 3f),
            List.of(player.getHealth(), player.getFoodLevel(), player.getSaturation(), player.getExhaustion()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pit", "pit 7"})
    void itNeitherHealsNorFeeds(String dungeon) {
        enterStarving(dungeon);
        sandbox.console("kill Ann");
        sandbox.tick(5);
        assertEquals(1, ann.player().getFoodLevel());
        awaitHome();
        assertStarving();
    }

    @ParameterizedTest(name = "respawned first: {0}")
    @ValueSource(booleans = {false, true})
    void norAcrossAQuit(boolean respawned) {
        enterStarving("pit 7");
        ann.player().setHealth(0);
        if (respawned) {
            ann.player().spigot().respawn();
        }
        ann.player().kickPlayer("Gone");
        sandbox.tick(100);
        ann.rejoin();
        awaitHome();
        assertStarving();
    }

    @ParameterizedTest(name = "{0} ticks after it")
    @ValueSource(ints = {0, 1, 5})
    void norAcrossACrash(int ticks) {
        enterStarving("pit 7");
        ann.player().setHealth(0);
        sandbox.tick(ticks);
        sandbox.server().saveAll();
        sandbox.crash();
        comeBack();
        assertStarving();
    }

    @Test
    void aSurvivorKeepsTheirHealingWhateverAnEarlierRunDid() {
        enterStarving("pit 7");
        sandbox.console("kill Ann");
        awaitHome();
        play("pit 7");
        ann.player().setHealth(15);
        ann.player().setFoodLevel(12);
        ann.run("cd leave");
        awaitHome();
        assertEquals(List.of(15.0, 12), List.of(ann.player().getHealth(), ann.player().getFoodLevel()));
    }

    @Test
    void aStayWithOnlyATicketStillEndsAtHome() {
        enterStarving("pit 7");
        ann.player().getPersistentDataContainer().remove(NamespacedKey.fromString("cinderdeep:condition"));
        sandbox.console("kill Ann");
        awaitHome();
        assertEquals(1, ann.player().getFoodLevel());
    }
}
