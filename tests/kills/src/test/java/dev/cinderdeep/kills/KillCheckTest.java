package dev.cinderdeep.kills;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.engine.Saves;
import dev.cinderdeep.sandbox.player.Players;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class KillCheckTest {
    private static final int FEWEST_KILLS = 5;
    private static final int MOST_KILLS = 25;

    private Path server;
    private KillCheck check;
    private List<String> faults;

    @BeforeAll
    void killAndAudit() throws IOException {
        Path folder = Path.of("build/test-kills").toAbsolutePath();
        server = folder.resolve("server");
        check = new KillCheck(folder, 1);
        // The seed draws the moments, but threads decide what is going on at each.
        for (int kills = 0; kills < FEWEST_KILLS || kills < MOST_KILLS && !check.missed().isEmpty(); kills++) {
            check.kill();
        }
        faults = check.settleAndAudit();
    }

    @Test
    void afterKillsEveryItemCrystalAndPlayerIsAccountedFor() {
        assertEquals(Set.of(), check.missed());
        assertEquals(List.of(), faults, "See " + server.getParent());
    }

    @Test
    void theAuditNoticesAChangedSaveAndALostDatabase() throws IOException {
        changeCounter("Ann", "diamond", 1);
        changeCounter("Bob", "emerald", -1);
        changeCounter("Cal", "keys_drawn", 1);
        changeSave("Dan", save -> save.putString("mode", "SPECTATOR"));
        // Taken for new, she gets her gear a second time.
        changeSave("Dee", save -> save.put("data", save.getCompound("data").remove("kills:keys_drawn")));
        for (String file : List.of("cinderdeep.db", "cinderdeep.db-wal", "cinderdeep.db-shm")) {
            Files.deleteIfExists(server.resolve("plugins/Cinderdeep").resolve(file));
        }

        String found = String.join("\n", check.settleAndAudit());
        for (String fault : List.of("Ann: diamond", "Bob: emerald", "Cal: keys-spent", "Dan: ends as", "Dee: ends as",
                ": crystals 0, but", ": runs 0, but")) {
            assertTrue(found.contains(fault), () -> "No \"" + fault + "\" in:\n" + found);
        }
    }

    private void changeCounter(String player, String counter, int change) {
        changeSave(player, save -> {
            CompoundBinaryTag data = save.getCompound("data");
            return save.put("data", data.putInt("kills:" + counter, data.getInt("kills:" + counter) + change));
        });
    }

    private void changeSave(String player, UnaryOperator<CompoundBinaryTag> change) {
        Path file = server.resolve("world/playerdata/" + Players.offlineId(player) + ".dat");
        Saves.write(file, change.apply(Saves.read(file).orElseThrow()));
    }
}
