package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.ArmorStand;
import org.junit.jupiter.api.Test;

class PlotsTest extends Scenario {
    @Test
    void theSmallestBudgetSpreadsBlocksAndSpawnsOverTicks() {
        sandbox.write(PLUGIN + "config.yml", "performance: { tick-budget-ms: 0.1 }");
        writePit(1, "{ type: zombie }");
        sandbox.write(PIT + "rooms/pit/room.yml",
            "type: combat\nmax-mobs: 200\nwaves: { mobs: { type: husk, count: 200 } }");
        start();
        play("pit");
        takeDoor(0);
        sandbox.tickUntil(() -> !mobs().isEmpty());
        assertTrue(mobs().size() < 200);
        sandbox.tickUntil(() -> mobs().size() == 200);
    }

    @Test
    void whatACrashLeftInAPlotIsClearedBeforeItsNextUse() {
        start();
        play("abyss");
        Location entry = ann.location();
        Location inside = entry.clone().add(0, 1, -3);
        Location overhead = entry.clone().add(0, 60, 0);
        World world = entry.getWorld();
        List.of(inside, overhead)
            .forEach(at -> world.getBlockAt(at).setBlockData(Bukkit.createBlockData("minecraft:lava"), false));
        sandbox.mobs().spawn(ArmorStand.class, inside);
        sandbox.console("save-all");
        sandbox.crash();

        sandbox.start();
        ann.rejoin();
        awaitHome();
        play("abyss");
        World reloaded = ann.location().getWorld();
        assertEquals(entry.getX(), ann.location().getX());
        for (Location at : List.of(inside, overhead)) {
            assertTrue(reloaded.getBlockAt(at.getBlockX(), at.getBlockY(), at.getBlockZ()).getType().isAir());
        }
        assertEquals(List.of(), sandbox.entities(ArmorStand.class));
    }

    @Test
    void withNoSpareRoomsEveryChunkIsLetGoAfterARun() {
        sandbox.write(PLUGIN + "config.yml", "performance: { spare-rooms: 0 }");
        Location room = meet(1, "{ type: zombie }").getLocation();
        ann.run("cd leave");
        awaitHome();
        sandbox.tickUntil(() -> !room.getWorld().isChunkLoaded(room.getBlockX() >> 4, room.getBlockZ() >> 4), 200);
    }

    @Test
    void aRoomLeasedAgainHasItsGatesShut() {
        slay(meet(1, "{ type: zombie }"));
        sandbox.tickUntil(this::isOpen);
        Location first = gate(0);
        takeDoor(0);
        sandbox.tickUntil(() -> !mobs().isEmpty());
        slay(mobs().getFirst());
        takeDoor(0);
        assertEquals(0, first.distanceSquared(gate(0)));
        assertFalse(isOpen());
    }
}
