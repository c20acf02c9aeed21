package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.bukkit.Material;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Against the stand-in, whose %test_name% gives what `papi set` said, and whose %test_broken% throws. */
class PlaceholdersTest extends Scenario {
    private static final String PAPI = "PlaceholderAPI";

    private void install() {
        sandbox.install(Sandbox.jar("placeholders.jar"));
    }

    private void startWithRank(String rank) {
        install();
        start();
        sandbox.console("papi set rank " + rank);
    }

    private void writeWelcome(String... lines) {
        writeZombiePit("");
        sandbox.write(PIT + "trigger.yml", "run-start: ['" + String.join("', '", lines) + "']");
    }

    @Test
    void oursFollowThePlayerThroughARunAndOntoTheRankings() {
        install();
        meet(2, "{ type: zombie }");
        awaitValues("%cinderdeep_in_run% %cinderdeep_dungeon% %Cinderdeep_FLOOR% %cinderdeep_mobs%", "true pit 2 1");
        assertEquals("false %cinderdeep_nothing%", parse(null, "%cinderdeep_in_run% %cinderdeep_nothing%"));

        ann.run("cd leave");
        sandbox.console("cd admin crystals Ann set 9");

        awaitValues("%cinderdeep_in_run% %cinderdeep_floor% %cinderdeep_crystals% %cinderdeep_runs%", "false 0 9 1");
        awaitValues("%cinderdeep_top_pit_normal_depth_1_name%|%cinderdeep_top_pit_normal_depth_2_name%", "Ann|");
    }

    @Test
    void someoneWhoQuitIsForgotten() {
        install();
        meet(1, "{ type: zombie }");
        awaitValues("%cinderdeep_in_run%", "true");
        UUID gone = id(ann);

        ann.quit();
        sandbox.tick(2);

        assertEquals("false", parse(sandbox.server().getOfflinePlayer(gone), "%cinderdeep_in_run%"));
    }

    @Test
    void oursAreOfferedToALateComerOutliveEveryReloadAndGoWithUs() {
        start();
        install();
        awaitValues("%cinderdeep_in_run%", "false");
        assertHas(sandbox.console("papi list"), "cinderdeep " + parse(null, "%cinderdeep_version%"));
        sandbox.console("papi reload");
        assertEquals("false", parse(null, "%cinderdeep_in_run%"));
        sandbox.reloadPlugins();
        awaitValues("%cinderdeep_in_run%", "false");

        sandbox.disable("Cinderdeep");

        assertFalse(sandbox.console("papi list").contains("cinderdeep"));
    }

    @Test
    void othersAreFilledInOnceWhereverAScriptWrites() {
        writeWelcome("message 5% for %test_rank%, 9% for %no_one%", "title %test_rank%||%test_uuid%",
            "actionbar %test_rank%");
        startWithRank("$1 %test_uuid%");

        play("pit");

        assertHas(ann.screen().chat(), "5% for $1 %test_uuid%, 9% for %no_one%");
        assertHas(ann.screen().titles(), "$1 %test_uuid%");
        assertHas(ann.screen().subtitles(), id(ann).toString());
        assertHas(ann.screen().actionBars(), "$1 %test_uuid%");
    }

    @Test
    void aNameThatLooksLikeAPlaceholderStaysText() {
        writeWelcome("message Hail {player} the %test_rank%");
        startWithRank("knight");
        FakePlayer joker = sandbox.join("%test_rank%");
        sandbox.tick(2);

        ask(joker, "cd play pit", "Hail %test_rank% the knight");
    }

    @Test
    void theScoreboardFollowsAValueAndOutlivesPlaceholderApi() {
        sandbox.write(PLUGIN + "lang/en.yml", "scoreboard: { entrance: ['Rank: %test_rank%'] }");
        startWithRank("page");
        play("abyss");
        sandbox.tickUntil(() -> ann.screen().sidebar().contains("Rank: page"), 40);

        sandbox.console("papi set rank knight");
        sandbox.tickUntil(() -> ann.screen().sidebar().contains("Rank: knight"), 40);
        sandbox.disable(PAPI);

        sandbox.tickUntil(() -> ann.screen().sidebar().contains("Rank: %test_rank%"), 40);
        assertFalse(sandbox.log().contains(PAPI + ": "), sandbox::log);
    }

    @Test
    void anEntryConditionIsReadAfreshEachTime() {
        writeZombiePit("");
        writeEntry("conditions: ['%test_rank% >= 10']");
        startWithRank("9");
        ask(ann, "cd play pit", "Ann doesn't meet %test_rank% >= 10");
        sandbox.console("papi set rank 10");
        play("pit");
        ann.run("cd leave");
        awaitHome();

        sandbox.disable(PAPI);

        ask(ann, "cd play pit", "Ann doesn't meet");
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing", "broken"})
    void withNoWorkingPlaceholderApiTheTextStaysAsWritten(String state) {
        if (state.equals("broken")) {
            install();
            sandbox.write("plugins/PlaceholderAPI/broken", "");
        }
        writeWelcome("message Hail <%test_rank%>");
        start();

        ask(ann, "cd play pit", "Hail <%test_rank%>");

        assertEquals(state.equals("broken"), sandbox.log().contains(PAPI + ": register"));
    }

    @Test
    void oneThatThrowsSpoilsNoOtherAndIsLoggedOnce() {
        writeWelcome("message %test_broken% %test_rank% %test_broken%");
        startWithRank("knight");

        ask(ann, "cd play pit", "%test_broken% knight %test_broken%");

        assertEquals(1, sandbox.log().lines().filter(line -> line.contains(PAPI + ": %test_")).count());
    }

    @ParameterizedTest
    @CsvSource({"%test_rank%, Ann, 1", "%test_rank%, Ann diamond, 0", "%test_rank%, @a, 0", "%test_rank%, '', 0",
        "%test_rank%, -s, 0", "%test_unset%, Ann, 0", "%test_broken%, Ann, 0"})
    void aCommandRunsOnlyWithOnePlainWordForEach(String placeholder, String rank, int emeralds) {
        writeLoot("command give " + placeholder + " emerald");
        startWithRank(rank);
        descend(1);

        clearRoom();
        awaitStore();

        assertEquals(emeralds, count(Material.EMERALD));
        assertEquals(emeralds == 0, sandbox.log().contains("was not run"));
        sandbox.console("cd admin history Ann");
        awaitStore();
        assertEquals(emeralds == 0, sandbox.log().contains("Not yet claimed"));
    }

    @Test
    void theJarHoldsNoneOfAnotherPluginsClasses() throws IOException {
        try (ZipFile jar = new ZipFile(Sandbox.jar("cinderdeep.jar").toFile())) {
            assertEquals(List.of(), jar.stream().map(ZipEntry::getName)
                .filter(name -> name.endsWith(".class") && !name.startsWith("dev/cinderdeep/")).toList());
        }
    }
}
