package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import org.bukkit.Material;
import org.junit.jupiter.api.Test;

/** An owner looks after the data of a server that has been played on. */
class UpkeepTest extends Scenario {
    @Test
    void aDungeonIsRenamedItsRankingExportedAndItsPlayerErased() throws IOException {
        writeZombiePit("");
        sandbox.write(PLUGIN + "drafts/pit/hall.schem", "unsaved");
        start();
        descend(1);
        clearRoom();
        takeDoor(0);
        ann.run("cd leave");
        awaitHome();
        askConsole("cd admin close pit", "pit");

        askConsole("cd admin rename pit crypt", "Reloaded");
        assertFalse(Files.exists(sandbox.file(PIT)));
        assertEquals("unsaved", Files.readString(sandbox.file(PLUGIN + "drafts/crypt/hall.schem")));
        ask(ann, "cd play crypt", "closed");

        askConsole("cd admin export crypt", "Rows: 1");
        String export = Files.readString(sandbox.file(PLUGIN + "exports/crypt-normal-depth.csv"));
        assertHas(export, "\n1,Ann," + id(ann) + ",1,");

        askConsole("cd admin erase Ann confirm", "is online");
        ann.quit();
        sandbox.tick(2);
        askConsole("cd admin erase Ann confirm", "are deleted");
        askConsole("cd admin export crypt", "Rows: 0");
    }

    @Test
    void aClaimOfManyRewardsFillsTheInventoryAndSaysSoInOneLine() {
        writeZombiePit("loot: { table: [{ run: [" + "give diamond 64, ".repeat(49) + "give diamond 64] }] }");
        start();
        descend(1);
        sandbox.console("give Ann dirt " + 36 * 64);
        clearRoom();
        awaitChat(ann, "The reward is kept for you");
        awaitStore();
        ann.player().getInventory().clear();

        String said = ask(ann, "cd claim all", "Still waiting");

        assertEquals(1, said.lines().count(), said);
        assertEquals(36 * 64, count(Material.DIAMOND));
        awaitStore();
        ann.player().getInventory().clear();
        ask(ann, "cd claim all", "Rewards received");
        assertEquals(14 * 64, count(Material.DIAMOND));
    }
}
