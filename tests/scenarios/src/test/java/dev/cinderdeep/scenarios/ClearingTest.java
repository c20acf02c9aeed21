package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.bukkit.block.Block;
import org.bukkit.entity.Item;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Silverfish;
import org.bukkit.entity.Zombie;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A room clears however its mobs died, and not before. */
class ClearingTest extends Scenario {
    private void awaitOpen() {
        sandbox.tickUntil(this::isOpen, 150);
        assertEquals(List.of(), mobs());
    }

    @Test
    void aCreeperThatExplodes() {
        sandbox.mobs().explode(meet(1, "{ type: creeper }"));
        awaitOpen();
    }

    @ParameterizedTest
    @CsvSource({"slime", "magma_cube"})
    void aSlimeOnlyWithItsChildrenWhoAreScaledToo(String type) {
        slay(meet(5, "{ type: " + type + ", size: 4 }"));
        for (int size : new int[] {2, 1}) {
            sandbox.tickUntil(() -> isOpen() || !mobs().isEmpty());
            sandbox.tick(60);
            assertFalse(isOpen());
            assertEquals(size * size * 1.48, maxHealth(mobs().getFirst()), 1e-9);
            mobs().forEach(this::slay);
        }
        awaitOpen();
    }

    @Test
    void aMobIsNeverConverted() {
        meet(1, "[{ type: zombie }, { type: piglin }, { type: hoglin }]");
        Set<Mob> before = Set.copyOf(mobs());
        assertTrue(sandbox.mobs().convert(sandbox.entities(Zombie.class).getFirst()).isEmpty());
        sandbox.tick(400);
        assertEquals(before, Set.copyOf(mobs()));
        mobs().forEach(this::slay);
        awaitOpen();
    }

    @Test
    void summonsCountAndOneBehindAWallIsPulledBack() {
        Mob evoker = meet(1, "{ type: evoker }");
        Mob vex = sandbox.mobs().summon(evoker).getFirst();
        vex.teleport(gate(0).add(0, 0, -10));
        slay(evoker);
        sandbox.tick(100);
        assertFalse(isOpen());
        assertHas(ann.screen().sidebar(), "Mobs left: 3");
        assertTrue(vex.getLocation().getZ() > gate(0).getZ());
        mobs().forEach(this::slay);
        awaitOpen();
    }

    @Test
    void mobsThatWouldHideOrDigAwayStayAndDropNothing() {
        meet(1, "[{ type: warden }, { type: silverfish }, { type: zombie, equipment: { hand: iron_sword } }]");
        Mob silverfish = sandbox.entities(Silverfish.class).getFirst();
        Block floor = silverfish.getWorld().getBlockAt(silverfish.getLocation().add(0, -1, 0));
        assertFalse(sandbox.mobs().infest(silverfish, floor));
        sandbox.console("effect give Ann resistance 1000 4");
        sandbox.mobs().thaw();
        sandbox.tick(1500);
        assertEquals(3, mobs().size());
        mobs().forEach(this::slay);
        awaitOpen();
        assertEquals(List.of(), sandbox.entities(Item.class));
    }

    @Test
    void mobsComeForThePlayerAndSpareEachOther() {
        meet(1, "[{ type: spider }, { type: zombie }]");
        assertFalse(sandbox.mobs().strike(mobs().getFirst(), mobs().getLast()));
        sandbox.mobs().thaw();
        sandbox.tickUntil(() -> ann.player().getHealth() < 20, 400);
    }
}
