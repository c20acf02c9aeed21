package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.GameRule;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each check of `selftest full` passes on a sound server, and fails when the server misbehaves. */
class FullSelfTestTest extends SelfTestScenario {
    private static final String FULL = "cd admin selftest full";
    private static final String ATTACKS = "See each mob attack";

    /** The short run's rooms would be kept for the next party, like any others. */
    @BeforeEach
    void keepNoRooms() {
        sandbox.write(PLUGIN + "config.yml", "performance: { spare-rooms: 0 }");
    }

    /** With the pit as the only dungeon. */
    private void startWith(String mobs) {
        writePit(1, mobs);
        start();
        sandbox.mobs().thaw();
        sandbox.console("op Ann");
    }

    private String chat() {
        return String.join("\n", ann.screen().chat());
    }

    /** Goes on in game time once the store has answered. */
    private void awaitButton() {
        ask(ann, FULL, "Click this button");
    }

    private String finish() {
        sandbox.tickUntil(() -> chat().contains(END));
        return chat();
    }

    private String test() {
        awaitButton();
        ann.press("Click");
        return finish();
    }

    private String readReport() throws IOException {
        return Files.readString(sandbox.file(PLUGIN + "selftest.txt"));
    }

    @Test
    void aSoundServerPassesAndTheAdminComesHomeWithNothingGainedOrLost() throws IOException {
        Files.delete(sandbox.file(PLUGIN + "config.yml"));
        start();
        sandbox.write(PLUGIN + "config.yml", "performance: { spare-rooms: 0 }");
        askConsole("cd admin reload", "Reloaded");
        sandbox.mobs().thaw();
        sandbox.console("op Ann");
        ann.player().loadWorldsIn(60);
        String report = test();
        assertFailsOnly(report);
        assertEquals(16, checks("PASS", report).size(), report);
        assertHas(report, "you clicked it");
        assertHas(report, "drowned");
        assertEquals(20, ann.player().getHealth(), 0.02);
        assertHas(awaitStore(), "Runs: 0, victories: 0");
        awaitChat(ann, "selftest.txt");
        assertEquals(checks("PASS", report), checks("PASS", readReport()));
    }

    @Test
    void everyMobEitherAttacksOrIsRefusedAtLoad() {
        List<String> types = Stream.of(EntityType.values())
            .filter(type -> type.getEntityClass() != null && Mob.class.isAssignableFrom(type.getEntityClass()))
            .map(type -> type.getKey().getKey()).toList();
        sandbox.write(PIT + "rooms/zoo/room.yml", "type: combat\nsize: large\nmax-mobs: 100\nwaves:\n- mobs:\n"
            + types.stream().map(type -> "  - type: " + type + "\n").collect(Collectors.joining()));
        startWith("{ type: zombie }");
        String report = test();
        assertFailsOnly(report);
        List<String> attacked = List.of(report.split("these attacked: ")[1].lines().findFirst().get().split(", "));
        for (String type : types) {
            assertNotEquals(attacked.contains(type), sandbox.log().contains("warning: `" + type + "`"), type);
        }
    }

    @Test
    void theConsoleGetsTheChecksThatNeedNoPlayer() {
        startWith("{ type: zombie }");
        String report = askConsole(FULL, END);
        assertFailsOnly(report);
        assertHas(checks("PASS", report), "Find only void under the room");
        assertHas(checks("SKIP", report), ATTACKS);
    }

    @Test
    void aChangedGameRuleFails() {
        startWith("{ type: zombie }");
        sandbox.world("cinderdeep").setGameRule(GameRule.MOB_GRIEFING, true);
        String report = askConsole(FULL, END);
        assertFailsOnly(report, "Read the game rules back");
        assertHas(report, "cinderdeep: MOB_GRIEFING.");
    }

    @Test
    void aPluginThatKeepsEveryWorldAtNoonFailsTheDarkAndTheDrowned() {
        startWith("[{ type: drowned }, { type: zombie }]");
        sandbox.world("cinderdeep").lockAtNoon();
        String report = test();
        assertFailsOnly(report, "Keep the world dark", ATTACKS);
        assertHas(report, "in 20 seconds: drowned.");
    }

    @Test
    void terrainFailsTheVoid() {
        sandbox.write("world/datapacks/Terralith.zip", "");
        Path jar = Path.of("plugins", Sandbox.jar("cinderdeep.jar").getFileName().toString());
        sandbox.file(jar.toString()).toFile().delete();
        start();
        sandbox.server().createWorld(new WorldCreator("cinderdeep").type(WorldType.FLAT));
        sandbox.install(Sandbox.jar("cinderdeep.jar"));
        String report = askConsole(FULL, END);
        assertFailsOnly(report, "Find only void under the room");
        assertHas(report, "minecraft:stone");
    }

    @Test
    void aButtonThatNoOneClicksIsTriedByTheServer() {
        startWith("{ type: zombie }");
        awaitButton();
        String report = finish();
        assertFailsOnly(report);
        assertHas(report, "no click arrived");
    }

    @Test
    void aBlockedCommandFailsTheButton() {
        startWith("{ type: zombie }");
        sandbox.listen(PlayerCommandPreprocessEvent.class,
            event -> event.setCancelled(event.getMessage().startsWith("/cinderdeep")));
        assertFailsOnly(test(), "Run a chat button");
    }

    @ParameterizedTest(name = "by cancelling: {0}")
    @ValueSource(booleans = {true, false})
    void aGodModeThatHasTheLastWordFailsTheHurt(boolean cancels) {
        startWith("{ type: zombie }");
        sandbox.listen(EntityDamageEvent.class, EventPriority.HIGHEST, event -> {
            if (event.getEntity() instanceof Player) {
                event.setCancelled(cancels || event.isCancelled());
                event.setDamage(0);
            }
        });
        assertFailsOnly(test(), "Hurt a player");
    }

    @Test
    void aBossThatCannotDieFailsTheRunAndEndsIt() {
        startWith("{ type: husk }");
        awaitButton();
        sandbox.listen(EntityDeathEvent.class, event -> ((Cancellable) event).setCancelled(true));
        ann.press("Click");
        String report = finish();
        assertFailsOnly(report, "Play a short run");
        assertHas(report, "before the boss died");
        assertEquals(20, ann.player().getHealth(), 0.02);
    }

    @Test
    void mobsWithNoMindFailTheAttacks() {
        startWith("[{ type: husk }, { type: skeleton }]");
        sandbox.mobs().freeze();
        String report = test();
        assertFailsOnly(report, ATTACKS);
        assertHas(report, "husk, skeleton");
    }

    @Test
    void anAdminWhoQuitsMidwayIsHomeAtTheNextJoin() {
        startWith("{ type: zombie }");
        awaitButton();
        ann.press("Click");
        sandbox.tick(60);
        ann.quit();
        sandbox.tickUntil(() -> sandbox.log().contains(END));
        ann.rejoin();
        assertFailsOnly(sandbox.log());
    }

    @Test
    void anAdminMayLeaveWhileTheMobsAreTried() {
        startWith("{ type: zombie }");
        sandbox.mobs().freeze();
        awaitButton();
        ann.press("Click");
        sandbox.tickUntil(() -> chat().contains("Stand still"));
        sandbox.tick(20);
        String report = ann.run("cd leave");
        assertHas(checks("SKIP", report), ATTACKS);
        assertFailsOnly(report);
    }

    @Test
    void knownPluginsAreListedWithTheirSettingAndTheFileHoldsNoSecret() throws IOException {
        Jars.installNeighbour(sandbox, "Essentials", "Essentials");
        sandbox.install(Sandbox.jar("vault.jar"));
        sandbox.write(PLUGIN + "config.yml",
            "storage: mysql\nmysql: { host: 127.0.0.1, port: 1, user: keeper, password: hunter2, server-name: one }");
        start();
        sandbox.console("op Ann");
        String report = askConsole(FULL, "selftest.txt");
        assertHas(sandbox.takeErrors(), "127.0.0.1");
        assertEquals(List.of("Essentials"), checks("NOTE", report));
        String file = readReport();
        assertHas(file, "no-god-in-worlds");
        assertHas(file.lines().toList().getLast(), "Vault");
        assertEquals(List.of("Write the database"), checks("FAIL", file));
        for (String secret : List.of("127.0.0.1", "keeper", "hunter2", "Ann", sandbox.server().folder().toString())) {
            assertFalse(file.contains(secret), file);
        }
    }
}
