package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cinderdeep.sandbox.harness.Screen;
import java.util.List;
import org.bukkit.entity.Mob;
import org.junit.jupiter.api.Test;

class BlastsTest extends Scenario {
    /** Returns once the circle is drawn around Ann. */
    private Mob provoke() {
        writeZombiePit("");
        sandbox.write(PIT + "rooms/pit/room.yml", """
            type: combat
            cover: open
            waves: { mobs: { type: zombie, boss: true } }
            phases: [{ at: 0.5, run: blast radius=2 damage=6 warning=40 }]
            """);
        start();
        Mob boss = descend(1);
        sandbox.tick(60);
        assertEquals(List.of(), ann.screen().particles());
        boss.damage(boss.getHealth() * 0.7, ann.player());
        sandbox.tickUntil(() -> !ann.screen().particles().isEmpty(), 40);
        return boss;
    }

    @Test
    void aMarkedCircleStrikesThroughArmourAfterItsWarning() {
        provoke();
        sandbox.console("item replace entity Ann armor.chest with diamond_chestplate");
        for (Screen.Particles flame : ann.screen().particles()) {
            assertHas(flame.type(), "flame");
            assertEquals(2, Math.hypot(flame.x() - ann.location().getX(), flame.z() - ann.location().getZ()), 0.05);
        }

        assertEquals(38, sandbox.tickUntil(() -> ann.player().getHealth() < 20, 100), 2);
        assertEquals(14, ann.player().getHealth());
    }

    @Test
    void steppingOutOfTheCircleAvoidsIt() {
        provoke();

        ann.walkTo(ann.location().add(0, 0, -2.5));
        sandbox.tick(60);

        assertHas(ann.screen().particles().getLast().type(), "explosion");
        assertEquals(20, ann.player().getHealth());
    }

    @Test
    void aHitJustBeforeGivesNoShelterFromIt() {
        Mob boss = provoke();
        sandbox.tick(35);
        sandbox.mobs().strike(boss, ann.player());
        double afterTheHit = ann.player().getHealth();

        sandbox.tick(10);

        assertEquals(afterTheHit - 6, ann.player().getHealth(), 1e-4);
    }
}
