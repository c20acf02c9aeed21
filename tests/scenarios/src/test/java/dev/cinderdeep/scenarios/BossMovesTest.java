package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.Sandbox;
import dev.cinderdeep.sandbox.harness.Screen;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Slime;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What players see of a boss's moves and an elite's affix. */
class BossMovesTest extends FightScenario {
    private Mob meetBoss(String type, String move) {
        writeZombiePit("");
        sandbox.write(PIT + "rooms/pit/room.yml", """
                type: combat
                cover: open
                waves: { mobs: { type: %s, boss: true, health: 200 } }
                phases: [{ at: 0.9, every: 60s, moves: [{ name: Smash, run: ["%s"] }] }]
                """.formatted(type, move));
        start();
        Mob boss = descend(1);
        ann.walkTo(ann.location().add(0, 0, -2));
        return boss;
    }

    /** Returns once the warning shows. */
    private void provoke(Mob boss) {
        boss.setHealth(maxHealth(boss) * 0.8);
        sandbox.tickUntil(() -> !ann.screen().particles().isEmpty(), 60);
    }

    @Test
    void aWarningIsDrawnInItsColourAndNamed() {
        provoke(meetBoss("zombie", "ring at=players radius=3 width=1 damage=4 color=#3366ff"));
        for (Screen.Particles dust : ann.screen().particles()) {
            assertEquals(List.of("minecraft:dust", 0x3366FF), List.of(dust.type(), dust.color()));
            assertEquals(2.5, Math.hypot(dust.x() - ann.location().getX(), dust.z() - ann.location().getZ()), 0.6);
        }
        sandbox.tick(5);
        assertTrue(heard("Smash") > 0);
    }

    @Test
    void aWalkingBossStopsDeadForItsWarningAndThenWalksOn() {
        Mob boss = meetBoss("zombie", "cone range=4 damage=1 warning=60");
        boss.teleport(ann.location().add(0, 0, -12));
        sandbox.mobs().thaw();
        provoke(boss);
        Location held = boss.getLocation();
        sandbox.tick(50);
        assertFalse(boss.isAware());
        assertEquals(0, distance(held, boss.getLocation()), 0.2);
        sandbox.tickUntil(() -> distance(held, boss.getLocation()) > 2, 100);
    }

    @Test
    void theChildrenOfASlimeThatDiesDuringItsWarningAreAware() {
        Slime boss = (Slime) meetBoss("slime", "cone range=4 damage=1 warning=60");
        boss.setSize(2);
        provoke(boss);
        sandbox.tickUntil(() -> !boss.isAware(), 20);
        List<CreatureSpawnEvent> children = sandbox.record(CreatureSpawnEvent.class);
        boss.setHealth(0);
        sandbox.tickUntil(() -> !children.isEmpty(), 40);
        assertTrue(children.stream().allMatch(child -> ((Mob) child.getEntity()).isAware()));
    }

    @Test
    void aLeapLandsOnItsCircleAndCostsTheBossNothing() {
        Mob boss = meetBoss("zombie", "leap at=players radius=2 damage=5");
        boss.teleport(ann.location().add(0, 0, -10));
        Location marked = ann.location();
        provoke(boss);
        double health = boss.getHealth();
        sandbox.tickUntil(() -> boss.getLocation().getY() > marked.getY() + 1, 100);
        sandbox.tickUntil(() -> ann.player().getHealth() < 20, 100);
        sandbox.tick(10);
        assertEquals(0, distance(marked, boss.getLocation()), 2);
        assertEquals(health, boss.getHealth());
    }

    @Test
    void aBossCanHealItself() {
        Mob boss = meetBoss("zombie", "heal boss 5%");
        boss.setHealth(maxHealth(boss) * 0.8);
        sandbox.tick(60);
        assertEquals(0.85, boss.getHealth() / maxHealth(boss), 1e-3);
    }

    @Test
    void aMobHasItsSizeBeforeItIsInTheWorld() {
        writePit(1, "{ type: zombie, scale: 2 }");
        start();
        List<Double> sizes = new ArrayList<>();
        sandbox.listen(CreatureSpawnEvent.class,
                event -> sizes.add(event.getEntity().getAttribute(Attribute.SCALE).getValue()));
        descend(1);
        assertEquals(List.of(2.0), sizes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', value = {"type: zombie, name: Gnasher;Molten Gnasher", "type: zombie;Molten Zombie",
        "type: 'mythic:SkeletalKnight';Molten SkeletalKnight"})
    void anAffixIsNamedOnItsMobAndActsOnItsHit(String group, String name) {
        sandbox.install(Sandbox.jar("mythic.jar"));
        sandbox.write(PIT + "affixes.yml", "affixes: { molten: { name: Molten, on-hit: [message Scorched!] } }");
        Mob mob = meet(1, "{ " + group + ", affixes: [molten] }");
        assertEquals(name, mob.getCustomName().replaceAll("§.", ""));
        sandbox.mobs().strike(mob, ann.player());
        sandbox.tick(2);
        assertEquals(1, heard("Scorched!"));
    }
}
