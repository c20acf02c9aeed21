package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Item;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Ann has just passed a door, and her teleport has left nothing of that tick's budget for the old room's sweep. */
class SweepsTest extends Scenario {
    private Item diamond;

    @BeforeEach
    void leaveThingsBehind() {
        sandbox.write(PLUGIN + "config.yml", "performance: { tick-budget-ms: 0.1, spare-rooms: 0 }");
        meet(1, "{ type: zombie }");
        ann.hold(Material.BOW);
        ann.player().getInventory().setItem(9, new ItemStack(Material.ARROW));
        ann.look(150, 15);
        ann.useItem();
        diamond = ann.player().getWorld().dropItem(ann.location().add(3, 0, -4), new ItemStack(Material.DIAMOND));
        clearRoom();
        Location gate = gate(0).add(0, 0, -1);
        ann.player().teleport(gate);
        sandbox.tickUntil(() -> ann.location().distanceSquared(gate) > 64 * 64);
        assertTrue(diamond.isValid());
        assertEquals(0, count(Material.ARROW));
    }

    @Test
    void theSweepFollowsAndOnlyThenAreTheChunksLetGo() {
        int x = diamond.getLocation().getBlockX() >> 4;
        int z = diamond.getLocation().getBlockZ() >> 4;
        assertTrue(isHeld(x, z));
        sandbox.tickUntil(() -> !diamond.isValid(), 10);
        awaitStore();
        assertEquals(List.of(1, 1), List.of(count(Material.DIAMOND), count(Material.ARROW)));
    }

    private boolean isHeld(int x, int z) {
        return sandbox.world("cinderdeep").chunks().ticketed().stream().anyMatch(at -> at.x() == x && at.z() == z);
    }

    @Test
    void whoeverLeavesFirstHasTheirArrowBackBeforeTheyGoHome() {
        List<Integer> arrows = new ArrayList<>();
        sandbox.listen(PlayerTeleportEvent.class, _ -> arrows.add(count(Material.ARROW)));
        sandbox.server().dispatchCommand(ann.player(), "cd leave");
        assertFalse(diamond.isValid());
        awaitHome();
        assertEquals(List.of(1), arrows);
    }

    @Test
    void aShutdownLosesNothing() {
        sandbox.stop();
        comeBack();
        claimAll();
        assertEquals(List.of(1, 1), List.of(count(Material.DIAMOND), count(Material.ARROW)));
    }
}
