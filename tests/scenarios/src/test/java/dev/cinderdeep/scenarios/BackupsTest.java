package dev.cinderdeep.scenarios;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import org.bukkit.Material;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An owner copies cinderdeep.db with the server stopped, and puts it back later. */
class BackupsTest extends Scenario {
    private static final String DATABASE = PLUGIN + "cinderdeep.db";

    private void stopAndBackUp() throws IOException {
        awaitStore();
        sandbox.stop();
        Files.copy(sandbox.file(DATABASE), sandbox.file("backup.db"));
        comeBack();
    }

    private void restore() throws IOException {
        Files.copy(sandbox.file("backup.db"), sandbox.file(DATABASE), REPLACE_EXISTING);
        comeBack();
        claimAll();
    }

    @ParameterizedTest
    @ValueSource(strings = {"give diamond 3", "command give %player% diamond 3"})
    void aRewardFromBeforeTheBackupIsNotPaidAgain(String reward) throws IOException {
        writeLoot(reward);
        start();
        descend(1);
        clearRoom();
        sandbox.await(() -> count(Material.DIAMOND) == 3);
        stopAndBackUp();
        ann.quit();
        ann.rejoin();
        sandbox.tick(2);
        awaitStore();

        sandbox.stop();
        restore();

        assertEquals(3, count(Material.DIAMOND));
    }

    @Test
    void aRewardThatWaitedInTheBackupIsClaimedOnlyOnce() throws IOException {
        writeLoot("give diamond 3");
        start();
        descend(1);
        sandbox.console("give Ann dirt " + 36 * 64);
        clearRoom();
        awaitChat(ann, "The reward is kept for you");
        stopAndBackUp();
        ann.player().getInventory().clear();
        claimAll();
        assertEquals(3, count(Material.DIAMOND));

        sandbox.stop();
        restore();

        assertEquals(3, count(Material.DIAMOND));
    }

    @Test
    void whatACrashLeftBehindDoesNotUndoTheRestore() throws IOException {
        start();
        awaitStore();
        sandbox.console("cd admin crystals Ann add 5");
        stopAndBackUp();
        sandbox.console("cd admin crystals Ann add 100");
        assertHas(awaitStore(), "soul crystals 105");

        sandbox.crash();
        restore();

        assertHas(awaitStore(), "soul crystals 5");
    }
}
