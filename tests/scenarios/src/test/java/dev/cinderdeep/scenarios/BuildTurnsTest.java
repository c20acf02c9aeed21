package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Schematic;
import java.util.Set;
import net.minestom.server.event.instance.InstanceBlockUpdateEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Bob waits for the largest room, under a budget so small that no test sees the end of it. */
class BuildTurnsTest extends Scenario {
    /** Plots of its size have a row of the world to themselves, which lies beyond all others. */
    private static final int VAULTS_ROW = 2560;

    private FakePlayer bob;
    private int vaultBlocks;
    private int otherBlocks;

    @BeforeEach
    void beginTheVault() {
        sandbox.write(PLUGIN + "config.yml", "performance: { tick-budget-ms: 0.1 }");
        writePit(1, "{ type: zombie }");
        Schematic.largest().writeAsEntrance(sandbox, PLUGIN + "dungeons/vault/", "limits: { idle-seconds: 20 }");
        start();
        sandbox.world("cinderdeep").chunks().instance().eventNode()
            .addListener(InstanceBlockUpdateEvent.class, update -> {
                if (update.getBlockPosition().blockZ() >= VAULTS_ROW) {
                    vaultBlocks++;
                } else {
                    otherBlocks++;
                }
            });
        bob = sandbox.join("Bob");
        bob.run("cd play vault");
        sandbox.await(() -> vaultBlocks > 0);
    }

    @Test
    void aSmallRoomGetsMostTicksAndTheLargeOneGoesOn() {
        ann.run("cd play pit");
        sandbox.await(() -> otherBlocks > 0);
        int before = vaultBlocks;
        int ticks = 0;
        int vaultTicks = 0;
        for (; !isInside(); ticks++) {
            assertTrue(ticks < 6000, "Ann's room is never finished");
            int written = vaultBlocks;
            sandbox.tick();
            vaultTicks += vaultBlocks > written ? 1 : 0;
        }
        assertTrue(vaultTicks <= ticks / 4 + 2, vaultTicks + " of " + ticks);
        assertTrue(vaultBlocks > before);
        assertFalse(isInside(bob));
    }

    @Test
    void waitingIsNoIdlingAndTheBuildStopsWhenItsPartyLeaves() {
        sandbox.tick(450);
        assertFalse(bob.screen().chat().toString().contains("idle"), bob.screen().chat()::toString);

        bob.run("cd leave");
        sandbox.tick(2);
        int written = vaultBlocks;
        sandbox.tick(20);
        assertEquals(written, vaultBlocks);
        assertEquals(Set.of(), sandbox.world("cinderdeep").chunks().ticketed());
    }
}
