package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.util.BoundingBox;
import org.junit.jupiter.api.Test;

class WorldPlacesTest extends WorldScenario {
    private void startWithRule(String when) {
        startWorld("level: 10\nrules: [{ when: " + when + ", level: '{level} + 5' }]");
    }

    private String levelAt(int x, int z) {
        Mob zombie = sandbox.mobs().spawn(Zombie.class, new Location(sandbox.world(), x + 0.5, home.getY(), z + 0.5));
        sandbox.tickUntil(() -> hasLevel(zombie));
        return levelOf(zombie);
    }

    /** Away from Ann, whose chunk has been read already. */
    private BoundingBox box(int fromX, int toX) {
        return new BoundingBox(fromX, home.getY(), 20, toX, home.getY() + 3, 24);
    }

    @Test
    void levelsRiseWithTheDistanceFromSpawnAndALedMobKeepsItsOwn() {
        startWorld("level: '10 + floor({distance} / 10)'");
        assertEquals(List.of("10", "12"), List.of(levelAt(5, 0), levelAt(25, 0)));
        mobs().getLast().teleport(home);
        sandbox.tick(SETTLING_TICKS);
        assertEquals("12", levelOf(mobs().getLast()));
    }

    @Test
    void aRuleKnowsTheBiome() {
        startWithRule("{ biomes: [desert] }");
        sandbox.world().landscape().setBiome(home.clone().add(16, 0, 0), "desert");
        assertEquals(List.of("10", "15"), List.of(levelAt(5, 0), levelAt(20, 0)));
    }

    @Test
    void aRuleKnowsTheLight() {
        startWithRule("{ light: 0-3 }");
        sandbox.world().getBlockAt(8, home.getBlockY() + 3, 0).setType(Material.STONE);
        assertEquals(List.of("10", "15"), List.of(levelAt(5, 0), levelAt(8, 0)));
    }

    @Test
    void aFortressIsItsPiecesAndAVillageAllItsGround() {
        startWithRule("{ structures: [fortress, village_plains] }");
        sandbox.world().landscape().addStructure("fortress", box(8, 20), box(8, 10), box(16, 20));
        sandbox.world().landscape().addStructure("village_plains", box(-20, -8), box(-10, -8));
        assertEquals(List.of("10", "15", "15", "10", "15", "15"),
            IntStream.of(7, 8, 10, 11, 16, -15).mapToObj(x -> levelAt(x, 20)).toList());
    }

    @Test
    void aRuleKnowsWorldGuardsRegions() throws IOException {
        Jars.installNeighbour(sandbox, "WorldGuard", "WorldGuard");
        startWithRule("{ regions: [market] }");
        assertEquals(List.of("10", "15"), List.of(levelAt(9, 0), levelAt(10, 0)));
        World mines = createMines();
        mines.addPluginChunkTicket(0, 0, sandbox.otherPlugin());
        awaitLevel(sandbox.mobs().spawn(Zombie.class, new Location(mines, 12, mines.getMinHeight() + 1, 8)), "10");
        assertFalse(sandbox.log().contains("WorldGuard does not answer") || sandbox.log().contains("WorldGuard: "));
    }

    @Test
    void withoutWorldGuardTheOwnerIsToldOnce() {
        startWithRule("{ regions: [market] }");
        assertEquals(List.of("10", "10"), List.of(levelAt(9, 0), levelAt(10, 0)));
        assertEquals(1, sandbox.log().lines().filter(line -> line.contains("WorldGuard does not answer")).count());
    }

    @Test
    void aNewRuleReachesTheMobsThatAreThere() {
        startWorld("level: 10");
        assertEquals("10", levelAt(5, 0));
        writeWorld("level: 10\nrules: [{ when: { biomes: [plains] }, level: 40 }]");
        sandbox.console("cd admin reload");
        sandbox.await(() -> levelOf(mobs().getFirst()).equals("40"));
    }

    @Test
    void placeholdersFollowTheClockAndTheMobLookedAt() {
        sandbox.install(Sandbox.jar("placeholders.jar"));
        startWithRule("{ time: night }");
        awaitValues("%cinderdeep_level_here%", "10");
        sandbox.world().setTime(14_000);
        awaitValues("%cinderdeep_level_here%", "15");
        Zombie zombie = levelled(Zombie.class);
        ann.lookAt(zombie);
        awaitValues("%cinderdeep_mob_level% %cinderdeep_mob_health%", "15 27");
        zombie.setHealth(3);
        awaitValues("%cinderdeep_mob_health%", "4");
        ann.look(0, -90);
        sandbox.await(() -> !parse(ann.player(), "%cinderdeep_mob_level%").equals("15"));
    }
}
