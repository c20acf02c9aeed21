package dev.cinderdeep.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.Sandbox;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.bukkit.Bukkit;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Difficulty;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.entity.Zombie;
import org.junit.jupiter.api.Test;

class WorldTest extends SandboxTest {
    @Test
    void badBlockStatesAreRefused() {
        for (String bad : List.of("minecraft:nothing", "Stone", "oak_log[axis]", "oak_log[axis=w]", "stone[axis=x]")) {
            assertThrows(IllegalArgumentException.class, () -> Bukkit.createBlockData(bad), bad);
        }
        assertEquals("minecraft:oak_log[axis=x]", Bukkit.createBlockData("oak_log[axis=x]").getAsString());
    }

    @Test
    void aSnapshotDoesNotChangeWithItsChunk() {
        World world = voidWorld();
        ChunkSnapshot before = world.getChunkAt(-1, 0).getChunkSnapshot(false, false, false);
        world.getBlockAt(-1, 64, 2).setType(Material.STONE);
        ChunkSnapshot after = world.getChunkAt(-1, 0).getChunkSnapshot(false, false, false);
        assertTrue(before.isSectionEmpty(8));
        assertFalse(after.isSectionEmpty(8));
        assertEquals(Material.STONE, after.getBlockType(15, 64, 2));
    }

    @Test
    void aBlockCanChangeBackAndForthInOneTick() {
        Block block = at(3, 3).getBlock();
        List.of(Material.STONE, Material.DIRT, Material.STONE).forEach(block::setType);
        assertEquals(Material.STONE, block.getType());
    }

    @Test
    void theWorldCannotBeTouchedOffTheMainThread() {
        Player player = alex.player();
        for (Runnable touch : List.<Runnable>of(() -> at(0, 0).getBlock().setType(Material.STONE),
            () -> spawn(Zombie.class, 2), () -> player.teleport(at(1, 1)), this::voidWorld)) {
            Throwable failure = assertThrows(CompletionException.class, CompletableFuture.runAsync(touch)::join);
            assertTrue(failure.getCause().getMessage().startsWith("Asynchronous"), failure.toString());
        }
    }

    @Test
    void aMonsterCannotBeSpawnedOnPeaceful() {
        sandbox.world().setDifficulty(Difficulty.PEACEFUL);
        assertThrows(IllegalStateException.class, () -> spawn(Zombie.class, 2));
    }

    @Test
    void aRayFindsTheNearestEntityInTheLineOfSight() {
        Zombie near = spawn(Zombie.class, 4);
        alex.lookAt(spawn(Zombie.class, 8));
        Location eye = alex.player().getEyeLocation();
        assertSame(near,
            sandbox.world().rayTraceEntities(eye, eye.getDirection(), 20, 0, Mob.class::isInstance).getHitEntity());
    }

    @Test
    void onlyLoopbackMayBeBound() {
        sandbox.write("server.properties", "server-ip=0.0.0.0");
        assertThrows(IllegalArgumentException.class, () -> Settings.read(sandbox.server().folder()));
    }

    @Test
    void anErrorThatNoTestTookFailsTheTest() {
        sandbox.server().getScheduler().runTask(sandbox.otherPlugin(), () -> List.of().getFirst());
        sandbox.tick();
        assertThrows(AssertionError.class, sandbox::close);
        sandbox = Sandbox.with();
    }
}
