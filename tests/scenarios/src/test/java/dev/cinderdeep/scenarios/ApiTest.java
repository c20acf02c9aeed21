package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.cinderdeep.sandbox.harness.Sandbox;
import java.util.List;
import java.util.UUID;
import org.bukkit.Material;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Through Guild, a second plugin that logs what it hears and what its calls give. */
class ApiTest extends Scenario {
    @BeforeEach
    void install() {
        sandbox.install(Sandbox.jar("guild.jar"));
        writeZombiePit("");
    }

    private List<String> heard() {
        return sandbox.log().lines().filter(line -> line.contains("heard ")).map(line -> line.split("heard ")[1])
            .toList();
    }

    private long logged(String part) {
        return sandbox.log().lines().filter(line -> line.contains(part)).count();
    }

    @Test
    void aPluginStartsARunAndHearsEachStepOfItOnce() {
        start();
        assertHas(sandbox.console("guild run " + id(ann)), "run: Optional.empty");
        askConsole("guild start " + id(ann) + " pit", "start gave");
        awaitInside(ann);
        takeDoor(0);
        awaitMob();
        assertHas(sandbox.console("guild run " + id(ann)), "floor=1, room=pit, players=[" + id(ann) + "]");

        clearRoom();
        ann.run("cd leave");
        awaitHome();

        assertEquals(List.of("RunStartEvent pit 0 [" + id(ann) + "]", "RoomClearEvent pit 1 pit",
            "FloorClearEvent pit 1 pit", "RunEndEvent pit 1 " + id(ann) + " left"), heard());
        assertHas(sandbox.console("guild run " + id(ann)), "run: Optional.empty");
        askConsole("guild stats " + id(ann), "runs=1, victories=0, deepestFloor=1, kills=1");
    }

    @Test
    void aStartThatCannotBeSaysWhy() {
        start();
        assertHas(askConsole("guild start " + id(ann) + " nowhere", "start failed"), "no dungeon \"nowhere\"");
        assertHas(askConsole("guild start " + new UUID(1, 2) + " pit", "start failed"), "RefusedException");
        play("pit");
        assertHas(askConsole("guild start " + id(ann) + " pit", "start failed"), "already");
    }

    @Test
    void aCancelledStartTakesNoKeyAndStartsNoCooldown() {
        writeEntry("key: diamond, cooldown-seconds: 600");
        start();
        ann.hold(Material.DIAMOND);
        sandbox.console("guild veto true");

        ask(ann, "cd play pit", "another plugin cancelled it");
        claimAll();

        assertEquals(1, count(Material.DIAMOND));
        sandbox.console("guild veto false");
        play("pit");
    }

    @Test
    void crystalsChangeFromManyThreadsAndNeverFallBelowZero() {
        start();
        awaitStore();

        sandbox.console("guild crystals " + id(ann) + " 2 150");
        sandbox.await(() -> logged("crystals gave") == 150);

        assertHas(askConsole("guild crystals " + id(ann) + " -301", "crystals failed"), "only 300");
        askConsole("guild crystals " + id(ann) + " " + Long.MIN_VALUE, "crystals failed");
        askConsole("guild crystals " + new UUID(1, 2) + " 1", "crystals failed");
        UUID gone = id(ann);
        ann.quit();
        askConsole("guild crystals " + gone + " -300", "name=Ann, crystals=0");
    }

    @ParameterizedTest(name = "disabled {0} ticks after the call")
    @ValueSource(ints = {0, 1})
    void aCallEndsWhenWeAreDisabledAndSaysWhetherItCounted(int ticks) {
        start();
        awaitStore();
        sandbox.server().runConsoleCommand("guild crystals " + id(ann) + " 5");
        sandbox.tick(ticks);

        sandbox.disable("Cinderdeep");

        assertEquals(List.of((long) ticks, 1L - ticks), List.of(logged("crystals gave"), logged("crystals failed")));
        assertHas(sandbox.console("guild stats " + id(ann)), "Cinderdeep is disabled");
        sandbox.reloadPlugins();
        assertHas(awaitStore(), "soul crystals " + 5 * ticks);
    }

    @Test
    void aListenerMayCallTheApiOrACommandBack() {
        start();
        descend(1);
        sandbox.console("guild on RoomClearEvent guild crystals " + id(ann) + " 7");
        sandbox.console("guild on FloorClearEvent cd admin kick Ann");
        sandbox.console("guild on RunEndEvent guild start " + id(ann) + " pit");

        mobs().forEach(mob -> mob.damage(10_000, ann.player()));

        sandbox.await(() -> logged("heard RunStartEvent") == 2 && logged("crystals gave") == 1);
        awaitInside(ann);
        assertHas(heard(), id(ann) + " kicked");
        assertHas(sandbox.console("guild run " + id(ann)), "floor=0");
    }

    @Test
    void aListenerThatKicksAPlayerCallsTheStartOff() {
        writeEntry("key: diamond");
        start();
        ann.hold(Material.DIAMOND);
        sandbox.console("guild on RunStartEvent kick Ann");

        ann.run("cd play pit");
        sandbox.await(() -> !ann.isOnline());
        sandbox.tick(20);
        ann.rejoin();
        sandbox.tick(20);
        claimAll();

        assertFalse(isInside());
        assertEquals(1, count(Material.DIAMOND));
    }

    @ParameterizedTest
    @ValueSource(strings = {"RunStartEvent", "RoomClearEvent"})
    void aListenerMayEvenDisableUs(String event) {
        start();
        sandbox.console("guild on " + event + " guild disable Cinderdeep");

        if (event.equals("RunStartEvent")) {
            ann.run("cd play pit");
        } else {
            descend(1).damage(10_000, ann.player());
        }

        sandbox.await(() -> !sandbox.server().getPluginManager().isPluginEnabled("Cinderdeep"));
        awaitHome();
    }

    @Test
    void aProvidedItemIsARewardAndAKey() {
        writeLoot("give custom:guild:badge 2");
        sandbox.write(PLUGIN + "dungeons/hall/dungeon.yml",
            "floors: endless\nentry: { key: 'custom:guild:badge', warm-up-seconds: 0 }");
        sandbox.write(PLUGIN + "dungeons/hall/floors.yml", "default: { rooms: 1, boss: false }");
        sandbox.write(PLUGIN + "dungeons/hall/rooms/hall/room.yml", "type: combat\nsize: small");
        start();
        sandbox.console("guild provide guild works");
        ask(ann, "cd play hall", "Ann needs the key");
        descend(1);
        clearRoom();
        sandbox.await(() -> count(Material.EMERALD) == 2);
        assertEquals("Badge", ann.player().getInventory().getItem(0).getItemMeta().getDisplayName());
        ann.run("cd leave");
        awaitHome();

        play("hall");

        assertEquals(1, count(Material.EMERALD));
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing", "throwing", "disabled"})
    void aRewardWaitsUntilItsProviderWorks(String state) {
        writeLoot("give custom:guild:badge 2");
        start();
        descend(1);
        switch (state) {
            case "throwing" -> sandbox.console("guild provide guild throws");
            case "disabled" -> {
                sandbox.console("guild provide guild works");
                sandbox.disable("Guild");
            }
            default -> sandbox.console("guild provide another works");
        }
        clearRoom();
        claimAll();
        assertEquals(0, count(Material.EMERALD));

        sandbox.reloadPlugins();
        awaitHome();
        sandbox.console("guild provide guild works");
        claimAll();

        assertEquals(2, count(Material.EMERALD));
    }

    @ParameterizedTest
    @ValueSource(strings = {"minecraft", "Guild", "a:b"})
    void aProvidersNameMustBeOneThatOwnersCanWrite(String name) {
        start();

        assertHas(sandbox.console("guild provide " + name + " works"), "Name a provider with");
    }
}
