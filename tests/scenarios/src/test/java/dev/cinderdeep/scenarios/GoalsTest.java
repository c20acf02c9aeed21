package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.entity.Mob;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The mobs of a goal: nests, and a totem. */
class GoalsTest extends FightScenario {
    /** Returns the nest or the totem. */
    private Mob meetGoal(String goal, String mob) {
        writePit(1, "{ type: zombie }");
        sandbox.write(PIT + "rooms/pit/room.yml", """
                type: combat
                size: [21, 6, 31]
                shape: square
                cover: open
                max-mobs: 1
                goal: { %s }
                waves: { mobs: { type: %s } }
                """.formatted(goal, mob));
        start();
        play("pit 1");
        takeDoor(0);
        sandbox.tickUntil(() -> mobs().size() == 2);
        return mobs().stream().filter(it -> !it.hasAI()).findFirst().orElseThrow();
    }

    private Mob attacker() {
        return mobs().stream().filter(Mob::hasAI).findFirst().orElseThrow();
    }

    @Test
    void aNestStaysPutAndHarmlessWhileItIsStruckAndItsFallClearsTheRoom() {
        Mob nest = meetGoal("type: destroy, count: 1", "zombie");
        Location post = nest.getLocation();
        // The room has space for no other.
        attacker().setAware(false);
        sandbox.mobs().thaw();
        ann.walkTo(post);
        ann.attack(nest);
        sandbox.tick(60);

        assertTrue(nest.getHealth() < maxHealth(nest));
        assertEquals(0, nest.getLocation().distanceSquared(post));
        assertEquals(20, ann.player().getHealth());

        slay(nest);
        sandbox.tickUntil(this::isOpen);
        assertEquals(List.of(1L, List.of()), List.of(heard("Goal won"), mobs()));
    }

    @Test
    void aNestThatWouldSplitOrBurnDoesNeither() {
        sandbox.write(PIT + "mobs.yml", "mobs: { blob: { type: slime, size: 4 } }");
        Mob nest = meetGoal("type: destroy, count: 1, mob: blob", "zombie");
        nest.setFireTicks(100);
        sandbox.tick(60);
        assertEquals(maxHealth(nest), nest.getHealth());

        List<CreatureSpawnEvent> spawns = sandbox.record(CreatureSpawnEvent.class);
        slay(nest);
        sandbox.tickUntil(this::isOpen);
        assertEquals(List.of(), spawns);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zombie", "skeleton", "spider", "magma_cube, size: 2", "piglin_brute", "zoglin"})
    void aMobGoesForTheTotemAndItsFallFailsTheGoal(String mob) {
        Mob totem = meetGoal("type: defend, seconds: 200, totem: { health: 10 }", mob);
        Location post = totem.getLocation();
        sandbox.mobs().thaw();

        sandbox.tickUntil(() -> totem.getHealth() < 10, 600);
        sandbox.tick(5);
        assertEquals(totem, attacker().getTarget());
        assertEquals(totem.getHealth() / 10, ann.screen().bossBars().getFirst().progress(), 0.01);
        assertEquals(0, distance(post, totem.getLocation()));

        sandbox.tickUntil(() -> heard("Goal failed") == 1);
        assertEquals(20, ann.player().getHealth());
        sandbox.tickUntil(() -> ann.player().equals(attacker().getTarget()), 100);
    }

    @Test
    void aPlayerWhoComesCloseDrawsAMobOffTheTotem() {
        Mob totem = meetGoal("type: defend, seconds: 200", "zombie");
        sandbox.mobs().thaw();
        sandbox.tickUntil(() -> totem.getHealth() < maxHealth(totem), 600);
        ann.walkTo(attacker().getLocation());
        sandbox.tickUntil(() -> ann.player().equals(attacker().getTarget()), 60);
    }

    @Test
    void noPlayerHurtsTheTotemAndItGoesWhenTheGoalIsWon() {
        Mob totem = meetGoal("type: defend, seconds: 15", "zombie");
        ann.attack(totem);
        totem.damage(50, ann.player());
        assertEquals(120, totem.getHealth());
        assertTrue(sandbox.mobs().strike(attacker(), totem));

        sandbox.tickUntil(this::isOpen);
        assertEquals(1, heard("Goal won"));
        assertFalse(totem.isValid());
    }
}
