package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.cinderdeep.sandbox.harness.Sandbox;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SelfTestTest extends SelfTestScenario {
    private static final String MYTHIC = "Spawn a MythicMobs mob with a level";

    private String fromConsole() {
        return askConsole("cd admin selftest", END);
    }

    private String fromAnn() {
        sandbox.console("op Ann");
        return ask(ann, "cd admin selftest", END);
    }

    @ParameterizedTest(name = "by a player: {0}, with MythicMobs: {1}")
    @CsvSource({"false, false, 8", "false, true, 9", "true, false, 9", "true, true, 10"})
    void aSoundServerPassesAndIsLeftAsItWas(boolean byPlayer, boolean withMythic, int passes) {
        if (withMythic) {
            sandbox.install(Sandbox.jar("mythic.jar"));
        }
        start();

        String report = byPlayer ? fromAnn() : fromConsole();

        assertFailsOnly(report);
        assertEquals(passes, checks("PASS", report).size(), report);
        assertEquals(!withMythic, checks("SKIP", report).contains(MYTHIC));
        assertHas(report, "Java " + Runtime.version());
        assertHas(report, System.getProperty("os.arch"));
        assertFalse(withMythic && sandbox.console("mm list").contains("Skeletal"));
        play("abyss");
    }

    @Test
    void cancelledSpawnsFailTheSpawnAndSkipWhatNeedsTheMob() {
        start();
        sandbox.listen(CreatureSpawnEvent.class, event -> event.setCancelled(true));

        String report = fromConsole();

        assertFailsOnly(report, "Spawn a mob");
        assertHas(checks("SKIP", report), "Damage the mob");
    }

    @Test
    void cancelledDamageFailsTheHitAndTheKill() {
        start();
        sandbox.listen(EntityDamageEvent.class, event -> event.setCancelled(true));

        assertFailsOnly(fromConsole(), "Damage the mob", "Kill and remove the mob");
    }

    @Test
    void changedDamageFailsTheHit() {
        start();
        sandbox.listen(EntityDamageEvent.class, event -> event.setDamage(event.getDamage() * 1.5));

        assertFailsOnly(fromConsole(), "Damage the mob");
    }

    @Test
    void aCancelledTeleportFailsThePlayers() {
        start();
        sandbox.listen(PlayerTeleportEvent.class, event -> event.setCancelled(true));

        assertFailsOnly(fromAnn(), "Teleport a player");
    }

    @Test
    void aCancelledTeleportFailsTheMobs() {
        start();
        sandbox.listen(EntityTeleportEvent.class, event -> event.setCancelled(true));

        assertFailsOnly(fromConsole(), "Teleport the mob");
    }

    @Test
    void changedBlocksFailTheReading() {
        start();
        SandboxWorld world = sandbox.world("cinderdeep");
        Runnable gildTheFloor = () -> world.chunks().ticketed().forEach(chunk -> IntStream.range(0, 256).forEach(at ->
            world.getBlockAt(chunk.x() * 16 + at % 16, 64, chunk.z() * 16 + at / 16).setType(Material.GOLD_BLOCK)));
        sandbox.server().getScheduler().runTaskTimer(sandbox.otherPlugin(), gildTheFloor, 1, 1);

        String report = fromConsole();

        assertFailsOnly(report, "Read the room's blocks back");
        assertHas(report, "minecraft:gold_block");
    }

    @Test
    void aLockedDatabaseFailsTheWrite() throws Exception {
        start();
        awaitStore();

        try (var _ = new WriteLock(sandbox.file(PLUGIN + "cinderdeep.db"))) {
            assertFailsOnly(fromConsole(), "Write the database");
            askConsole("cd stats Ann", "The database is out of order");
            assertHas(sandbox.takeErrors(), "another program holds its lock");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Nobody", "Misconfigured"})
    void aMythicMobThatDoesNotSpawnFailsItsLine(String mob) {
        sandbox.install(Sandbox.jar("mythic.jar"));
        start();

        assertFailsOnly(askConsole("cd admin selftest " + mob, END), MYTHIC);
    }
}
