package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import org.bukkit.Material;
import org.junit.jupiter.api.Test;

class DatabaseTest extends Scenario {
    private static final String DATABASE = PLUGIN + "cinderdeep.db";

    @Test
    void aDamagedFileIsNamedAndLeftUntouchedUntilTheOwnerMovesIt() throws IOException {
        String damaged = "This was a database once. ".repeat(400);
        sandbox.write(DATABASE, damaged);
        start();

        ask(ann, "cd play abyss", "The database is out of order");
        assertHas(sandbox.console("cd admin status"), "it is damaged, and was left untouched");
        sandbox.restart();
        ann.rejoin();
        ask(ann, "cd stats", "The database is out of order");
        assertHas(sandbox.takeErrors(), "Restore a backup");
        assertEquals(damaged, Files.readString(sandbox.file(DATABASE)));

        Files.move(sandbox.file(DATABASE), sandbox.file("damaged.db"));
        sandbox.await(() -> sandbox.log().contains("The database is back in order"));
        play("abyss");
    }

    @Test
    void whatIsEarnedUnderAnotherProgramsLockIsPaidWhenItLetsGo() throws Exception {
        writeZombiePit("loot: { table: [{ run: give diamond 3 }] }");
        start();
        descend(1);
        awaitStore();

        try (var _ = new WriteLock(sandbox.file(DATABASE))) {
            clearRoom();
            sandbox.await(() -> sandbox.log().contains("out of order"));
            assertHas(sandbox.takeErrors(), "another program holds its lock");
            takeDoor(0);
            assertEquals(0, count(Material.DIAMOND));
        }

        sandbox.await(() -> count(Material.DIAMOND) == 3);
    }

    @Test
    void eachPluginReloadFindsWhatTheLastCopyWrote() {
        start();
        awaitStore();

        for (int reload = 0; reload < 3; reload++) {
            sandbox.console("cd admin crystals Ann add 5");
            sandbox.reloadPlugins();
            sandbox.tick(2);
        }

        assertHas(awaitStore(), "soul crystals 15");
    }
}
