package dev.cinderdeep.kills;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.engine.Saves;
import dev.cinderdeep.sandbox.player.Players;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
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
        check = new KillCheck(folder, new Sqlite(), 1);
        // The seed draws the moments, but threads decide what is going on at each.
        for (int kills = 0; kills < FEWEST_KILLS || kills < MOST_KILLS && !check.missed().isEmpty(); kills++) {
            check.kill();
        }
        faults = check.settleAndAudit();
    }

    @Test
    @Order(1)
    void afterKillsEveryItemCrystalAndPlayerIsAccountedFor() {
        assertEquals(List.of(), check.missed());
        assertEquals(List.of(), faults, "See " + server.getParent());
    }

    @Test
    @Order(2)
    void theAuditNoticesAChangedRoomAndItemsLikeTheLentOnes() throws IOException {
        Path triggers = server.resolve("plugins/Cinderdeep/dungeons/gauntlet/trigger.yml");
        String sound = Files.readString(triggers);
        Files.writeString(triggers, sound + "\nroom-enter: [block 8 0 11 gold_block, give bow 2]");
        for (int kills = 1; !check.kill().contains(Hit.FIGHT); kills++) {
            assertTrue(kills < MOST_KILLS, "No kill came in a fight");
        }
        Files.writeString(triggers, sound);

        assertAuditFinds("chests and 1 gilded blocks", ": was lent ", "bow=");
    }

    /** Last, as it leaves nothing to play on. */
    @Test
    @Order(3)
    void theAuditNoticesAChangedSaveAndALostDatabase() throws IOException {
        changeCounter("Ann", "diamond", 1);
        changeCounter("Bob", "emerald", -1);
        changeCounter("Cal", "keys_drawn", 1);
        changeCounter("Abe", "amethyst_shard", 2);
        changeCounter("Amy", "netherite_ingot", 100);
        changeSave("Dan", save -> save.putString("mode", "SPECTATOR"));
        // Taken for new, she gets her gear a second time.
        changeSave("Dee", save -> save.put("data", save.getCompound("data").remove("kills:keys_drawn")));
        for (String file : List.of("cinderdeep.db", "cinderdeep.db-wal", "cinderdeep.db-shm")) {
            Files.deleteIfExists(server.resolve("plugins/Cinderdeep").resolve(file));
        }

        assertAuditFinds("Ann: diamond", "Bob: emerald", "Cal: keys-spent", "Abe: amethyst_shard",
            "Amy: netherite_ingot 10", "SPECTATOR", "torch=34", ": crystals 0, but", ": runs 0, but",
            ": bought lamp 0 times");
    }

    private void assertAuditFinds(String... wanted) throws IOException {
        String found = String.join("\n", check.settleAndAudit());
        for (String fault : wanted) {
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
