package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.bukkit.Difficulty;
import org.bukkit.Material;
import org.bukkit.entity.Mob;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only a fight that was fought pays. The pit takes an emerald, and its zombie pays a diamond. */
class UnfoughtTest extends Scenario {
    @BeforeEach
    void writePaidPit() {
        writeLoot("give diamond 1");
        writeEntry("key: emerald");
    }

    private void startWithTheKey() {
        start();
        ann.hold(Material.EMERALD);
    }

    private void assertStoppedForFree(String cure) {
        awaitChat(ann, "that is not your fault");
        sandbox.tickUntil(() -> !isInside(), 400);
        claimAll();
        assertHas(ann.screen().chat(), cure);
        assertHas(sandbox.takeErrors(), cure);
        assertEquals(0, count(Material.DIAMOND));
        assertEquals(1, count(Material.EMERALD));
    }

    @ParameterizedTest(name = "by /kill: {0}")
    @ValueSource(booleans = {false, true})
    void aRemovedMobComesBackWithTheHealthItHad(boolean byCommand) {
        startWithTheKey();
        Mob zombie = descend(1);
        zombie.setHealth(7);

        if (byCommand) {
            sandbox.mobs().kill(zombie);
        } else {
            zombie.remove();
        }

        assertEquals(7, awaitMob().getHealth(), 1e-4);
        assertFalse(isOpen());
        assertHas(sandbox.log(), "Keep anti-lag plugins out");
    }

    @Test
    void aPeacefulWorldIsMadeNormalBeforeAndDuringAFight() {
        startWithTheKey();
        sandbox.world("cinderdeep").setDifficulty(Difficulty.PEACEFUL);
        descend(1);

        sandbox.world("cinderdeep").setDifficulty(Difficulty.PEACEFUL);
        sandbox.tick(100);

        assertEquals(Difficulty.NORMAL, sandbox.world("cinderdeep").getDifficulty());
        assertEquals(1, mobs().size());
        assertFalse(isOpen());
        assertHas(sandbox.log(), "was set to peaceful. Fights need the normal difficulty");
    }

    @Test
    void cancelledSpawnsStopTheRun() {
        startWithTheKey();
        sandbox.listen(CreatureSpawnEvent.class, event -> event.setCancelled(true));
        play("pit");
        takeDoor(0);

        assertStoppedForFree("let region and anti-lag plugins allow mobs");
    }

    @Test
    void aCleanerThatNeverRestsStopsTheRun() {
        startWithTheKey();
        descend(1);

        for (int tick = 0; tick < 200; tick++) {
            mobs().forEach(Mob::remove);
            sandbox.tick();
        }

        assertStoppedForFree("keep anti-lag plugins out");
    }

    @Test
    void aDungeonWhoseBossDoesNotExistDoesNotStart() {
        sandbox.write(PIT + "floors.yml", "default: { rooms: 1 }");
        sandbox.write(PIT + "rooms/lair/room.yml",
            "type: boss\nwaves: { mobs: { type: 'mythic:Nobody', boss: true } }");
        startWithTheKey();

        ask(ann, "cd play pit", "needs the mob mythic:Nobody");

        assertFalse(isInside());
        assertEquals(1, count(Material.EMERALD));
        assertHas(sandbox.takeErrors(), "give the mob a `fallback`");
    }
}
