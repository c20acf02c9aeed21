package dev.cinderdeep.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Chunk;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;

class SavingTest extends SandboxTest {
    private static final NamespacedKey MARK = NamespacedKey.fromString("test:mark");

    @Test
    void aQuitSavesThePlayerAfterItsEvent() {
        sandbox.listen(PlayerQuitEvent.class,
            event -> event.getPlayer().getPersistentDataContainer().set(MARK, PersistentDataType.STRING, "late"));
        Location place = new Location(voidWorld(), 1, 64, 2, 90, 0);
        alex.player().teleport(place);
        alex.player().setGameMode(GameMode.ADVENTURE);
        alex.player().getAttribute(Attribute.MAX_HEALTH).addModifier(times(2));
        alex.player().setHealth(33);
        alex.hold(Material.DIAMOND_SWORD);
        alex.quit();
        alex.rejoin();
        Player back = alex.player();
        assertEquals(List.of(place, GameMode.ADVENTURE, 33.0, 7.0, "late"), List.of(back.getLocation(),
            back.getGameMode(), back.getHealth(), back.getAttribute(Attribute.ATTACK_DAMAGE).getValue(),
            back.getPersistentDataContainer().get(MARK, PersistentDataType.STRING)));
    }

    @Test
    void aCrashLosesEverythingSinceTheLastSaveButOperators() {
        alex.walkTo(at(2, 0));
        at(5, 0).getBlock().setType(Material.STONE);
        sandbox.console("save-all");
        sandbox.console("op Alex");
        alex.walkTo(at(3, 0));
        at(6, 0).getBlock().setType(Material.STONE);
        sandbox.crash();
        sandbox.start();
        alex.rejoin();
        assertEquals(List.of(at(2, 0), Material.STONE, Material.AIR, true),
            List.of(alex.location(), at(5, 0).getBlock().getType(), at(6, 0).getBlock().getType(),
                alex.player().isOp()));
    }

    @Test
    void autosaveComesEvery6000Ticks() {
        Path save = sandbox.file("world/playerdata/" + alex.player().getUniqueId() + ".dat");
        sandbox.tickUntil(() -> Files.exists(save));
        assertEquals(6000, sandbox.server().ticks());
    }

    @Test
    void aStopSavesPlayersWithNoQuitEvent() {
        List<PlayerQuitEvent> quits = sandbox.record(PlayerQuitEvent.class);
        alex.player().setHealth(0);
        sandbox.console("stop");
        sandbox.start();
        alex.rejoin();
        assertEquals(List.of(), quits);
        assertTrue(alex.player().isDead());
        alex.respawn();
        assertFalse(alex.player().isDead());
    }

    @Test
    void aWorldKeepsItsIdThroughACrashButIsNotLoadedUntilAskedFor() {
        UUID id = voidWorld().getUID();
        sandbox.crash();
        sandbox.start();
        assertNull(sandbox.server().getWorld(id));
        assertEquals(id, voidWorld().getUID());
    }

    @Test
    void onlyPersistentMobsComeBackWithTheirChunkAndNoSpawnEvent() {
        World world = voidWorld();
        world.addPluginChunkTicket(0, 0, sandbox.otherPlugin());
        world.getBlockAt(0, 63, 0).setType(Material.STONE);
        UUID kept = sandbox.mobs().spawn(Zombie.class, new Location(world, 0.5, 64, 0.5)).getUniqueId();
        sandbox.mobs().spawn(Zombie.class, new Location(world, 0.5, 64, 0.5)).setPersistent(false);
        sandbox.tick(100);
        assertEquals(2, world.getEntities().size());
        world.removePluginChunkTicket(0, 0, sandbox.otherPlugin());
        sandbox.tickUntil(() -> !world.isChunkLoaded(0, 0), 60);

        List<CreatureSpawnEvent> spawns = sandbox.record(CreatureSpawnEvent.class);
        List<EntitiesLoadEvent> loads = sandbox.record(EntitiesLoadEvent.class);
        CompletableFuture<Chunk> loading = world.getChunkAtAsync(0, 0);
        assertFalse(loading.isDone());
        sandbox.tick(2);
        assertEquals(List.of(kept), loads.getFirst().getEntities().stream().map(Entity::getUniqueId).toList());
        assertEquals(List.of(), spawns);
    }

    @Test
    void saveDataWritesThePlayersFileAtOnce() {
        alex.player().setHealth(7);
        alex.player().saveData();
        alex.player().setHealth(9);
        sandbox.crash();
        sandbox.start();
        alex.rejoin();
        assertEquals(7, alex.player().getHealth());
    }
}
