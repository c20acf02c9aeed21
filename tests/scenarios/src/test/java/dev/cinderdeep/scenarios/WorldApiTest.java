package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cinderdeep.sandbox.harness.Sandbox;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Difficulty;
import org.bukkit.block.Block;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Skeleton;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Through Guild, which rules on each level as it is told, and through {@code /cd admin summon}. */
class WorldApiTest extends WorldScenario {
    @BeforeEach
    void install() {
        sandbox.install(Sandbox.jar("guild.jar"));
        startWorld("player-level: { source: current }");
    }

    private List<String> proposals() {
        return sandbox.log().lines().filter(line -> line.contains("heard MobLevelEvent"))
            .map(line -> line.split("MobLevelEvent ")[1]).toList();
    }

    @Test
    void aPluginHearsOfEachLevelOnceAndReadsItFromAnyThread() {
        Zombie zombie = levelled(Zombie.class);
        set("passive-mobs true");
        set("formulas.speed 1.2");
        assertHas(sandbox.console("guild level " + zombie.getUniqueId()), "level=25, elite=false");
        setLevel(ann, 30);
        awaitLevel(zombie, "35");
        assertEquals(List.of("ZOMBIE 25 false", "ZOMBIE 35 false"), proposals());
        assertEquals("35", CompletableFuture.supplyAsync(() -> levelOf(zombie)).join());
        zombie.remove();
        awaitLevel(zombie, "none");
    }

    @Test
    void aChangedLevelCountsAndTheProposedOneIsNeverShown() {
        sandbox.console("guild rule 50");
        Zombie zombie = levelled(Zombie.class);
        assertEquals("50", levelOf(zombie));
        awaitLabel(zombie, "Lv.50 Zombie 50/50");
        sandbox.console("guild rule elite");
        assertEquals("25 elite", levelOf(levelled(Skeleton.class)));
        assertEquals(List.of("ZOMBIE 25 false", "SKELETON 25 false"), proposals());
    }

    @Test
    void aCancelledLevelLeavesTheMobAloneUntilTheNextEvent() {
        sandbox.console("guild rule cancel");
        Zombie zombie = spawn(Zombie.class);
        sandbox.tick(SETTLING_TICKS);
        assertLeftAlone(zombie);
        assertEquals(3, damageFrom(() -> sandbox.mobs().strike(zombie, ann.player())), 1e-4);
        sandbox.console("guild rule keep");
        setLevel(ann, 30);
        awaitLevel(zombie, "35");
        setLevel(ann, 20);
        awaitLevel(zombie, "25");
        assertEquals(3, proposals().size());
    }

    @Test
    void aLevelOutOfRangeIsRefused() {
        for (String level : List.of("0", "100001")) {
            sandbox.console("guild rule " + level);
            assertEquals("25", levelOf(levelled(Zombie.class)));
            assertHas(sandbox.takeErrors(), "MobLevelEvent");
        }
    }

    @Test
    void aSummonedMobStandsOnTheBlockLookedAtWhateverItsKind() {
        ann.look(0, 20);
        Block ground = ann.player().getTargetBlockExact(32);
        askConsole("cd admin summon cow 40 elite Ann", "has spawned");
        Mob cow = mobs().getFirst();
        assertEquals(0, cow.getLocation().distanceSquared(ground.getLocation().add(0.5, 1, 0.5)), 1e-6);
        awaitLevel(cow, "40 elite");
        set("passive-mobs true");
        set("passive-mobs false");
        assertEquals("40 elite", levelOf(cow));
    }

    @Test
    void aMythicMobIsSummonedAtTheFeetOfOneWhoLooksAtTheSky() {
        askConsole("cd admin summon mythic:SkeletalKnight 40 Ann", "no such mob");
        sandbox.install(Sandbox.jar("mythic.jar"));
        ann.look(0, -90);
        askConsole("cd admin summon mythic:SkeletalKnight 40 Ann", "has spawned");
        assertEquals(0, mobs().getFirst().getLocation().distanceSquared(home), 1e-6);
        awaitLevel(mobs().getFirst(), "40");
    }

    @Test
    void aSummonsThatTheServerRefusesSaysSo() {
        sandbox.world().setDifficulty(Difficulty.PEACEFUL);
        askConsole("cd admin summon zombie 40 Ann", "did not spawn");
        sandbox.listen(CreatureSpawnEvent.class, event -> event.setCancelled(true));
        askConsole("cd admin summon cow 40 Ann", "did not spawn");
        assertWatched(0);
    }
}
