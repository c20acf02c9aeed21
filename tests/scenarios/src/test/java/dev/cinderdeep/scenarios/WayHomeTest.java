package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Item;
import org.bukkit.entity.Mob;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.scoreboard.Scoreboard;
import org.junit.jupiter.api.Test;

class WayHomeTest extends Scenario {
    private static final String BOSS = "{ type: zombie, boss: true }";

    @Test
    void leavingGivesBackPlaceModeFlightAndScoreboard() {
        writePit(1, BOSS);
        start();
        Scoreboard board = sandbox.server().getScoreboardManager().getNewScoreboard();
        ann.player().setScoreboard(board);
        ann.player().setAllowFlight(true);
        descend(1);
        assertFalse(ann.player().getAllowFlight());
        ann.run("cd leave");
        awaitHome();
        assertSame(board, ann.player().getScoreboard());
        assertTrue(ann.player().getAllowFlight());
        assertEquals(List.of(), mobs());
    }

    @Test
    void byTheRetreatDoor() {
        writePit(9, BOSS);
        writeDungeon("floors: endless\nretreat-every: 1");
        start();
        play("pit");
        takeDoor(0);
        assertHas(doors().get(1).getText(), "Retreat");
        takeDoor(1);
        awaitHome();
        assertHas(ann.screen().chat(), "Safe retreat");
    }

    @Test
    void afterAWipeWithEveryItemKeptAndNoneDropped() {
        meet(1, BOSS);
        sandbox.console("give Ann diamond 5");
        ann.player().giveExp(100);
        sandbox.listen(PlayerDeathEvent.class, event -> event.getDrops().add(new ItemStack(Material.DIAMOND, 5)));
        sandbox.console("kill Ann");
        sandbox.tick(10);
        assertTrue(isInside());
        assertEquals(GameMode.SPECTATOR, ann.player().getGameMode());
        assertEquals(List.of(), sandbox.entities(Item.class));
        awaitHome();
        assertEquals(List.of(5, 100), List.of(count(Material.DIAMOND), ann.player().getTotalExperience()));
        assertHas(ann.screen().chat(), "Defeated");
    }

    @Test
    void afterQuittingOnTheDeathScreen() {
        meet(1, BOSS);
        ann.player().setHealth(0);
        ann.quit();
        sandbox.tick(100);
        ann.rejoin();
        awaitHome();
    }

    @Test
    void whenAnAdminStopsTheRunEvenUnderAPassenger() {
        meet(1, BOSS);
        ann.player().addPassenger(sandbox.mobs().spawn(ArmorStand.class, ann.location()));
        assertHas(sandbox.console("cd admin stop Ann"), "Runs stopped: 1");
        awaitHome();
    }

    @Test
    void afterAKickThePlaceIsHeldAndThenRunsOut() {
        sandbox.write(PLUGIN + "config.yml", "run: { hold-seconds: 10 }");
        Mob zombie = meet(1, BOSS);
        sandbox.console("kick Ann");
        sandbox.tick(100);
        ann.rejoin();
        sandbox.tick(5);
        assertTrue(isInside() && zombie.isValid());
        assertHas(ann.screen().sidebar(), "Mobs left: 1");
        assertEquals(1, ann.screen().bossBars().size());

        ann.quit();
        sandbox.tick(201);
        ann.rejoin();
        awaitHome();
    }

    @Test
    void atShutdown() {
        meet(1, BOSS);
        sandbox.restart();
        ann.rejoin();
        assertFalse(isInside());
        awaitHome();
    }

    @Test
    void afterACrashExactlyOnce() {
        meet(1, BOSS);
        crashAfterASave();
        sandbox.start();
        ann.rejoin();
        awaitHome();

        ann.walkTo(here(home).add(5, 0, 0));
        home = ann.location();
        ann.quit();
        ann.rejoin();
        sandbox.tick(40);
        awaitHome();
    }

    @Test
    void afterACrashEvenIfTheNativeLibraryNoLongerLoads() throws IOException {
        meet(1, BOSS);
        crashAfterASave();
        Jars.replaceLibrary(sandbox, null);
        sandbox.start();
        assertHas(sandbox.takeErrors(), "this jar has no native library for");
        ann.rejoin();
        awaitHome();
    }

    @Test
    void atAPluginReloadAndThenAnotherRun() {
        meet(1, BOSS);
        sandbox.reloadPlugins();
        awaitHome();
        assertEquals(List.of(), mobs());
        assertEquals(20, maxHealth(descend(1)));
    }

    @Test
    void aRefusedTeleportHomeIsTriedUntilItWorks() {
        meet(1, BOSS);
        AtomicBoolean refusing = new AtomicBoolean(true);
        sandbox.listen(PlayerTeleportEvent.class, event -> event.setCancelled(refusing.get()));
        ann.run("cd leave");
        sandbox.tick(30);
        assertTrue(isInside() && hasTicket());
        refusing.set(false);
        awaitHome();
    }

    @Test
    void aRefusedTeleportInLeavesThePlayerAsTheyWere() {
        start();
        sandbox.listen(PlayerTeleportEvent.class, event -> event.setCancelled(true));
        ann.run("cd play abyss");
        awaitChat(ann, "Another plugin refused the teleport");
        awaitHome();
    }

    @Test
    void aTeleportInThatIsRedirectedCountsAsRefused() {
        start();
        sandbox.listen(PlayerTeleportEvent.class, event -> event.setTo(home));
        ann.run("cd play abyss");
        awaitChat(ann, "Another plugin refused the teleport");
        awaitHome();
    }

    @Test
    void aTeleportOutThatHappensAnywayRestoresAllButThePlace() {
        meet(1, BOSS);
        sandbox.listen(PlayerTeleportEvent.class, EventPriority.MONITOR, event -> event.setCancelled(false));
        home = here(home).add(7, 0, 7);
        ann.player().teleport(home);
        awaitHome();
        assertHas(sandbox.console("cd admin runs"), "Runs under way: 0");
    }

    @Test
    void aRiderIsTakenOffTheirMountOnTheWayIn() {
        start();
        ArmorStand mount = sandbox.mobs().spawn(ArmorStand.class, ann.location());
        mount.addPassenger(ann.player());
        play("abyss");
        assertFalse(ann.player().leaveVehicle());
        assertSame(sandbox.world(), mount.getWorld());
    }

    @Test
    void aStepThatThrowsLeavesNoOtherStepUndone() {
        meet(1, BOSS);
        // Reading it as text throws.
        ann.player().getPersistentDataContainer()
            .set(NamespacedKey.fromString("cinderdeep:potions"), PersistentDataType.BYTE_ARRAY, new byte[1]);
        ann.run("cd leave");
        awaitHome();
        assertHas(sandbox.takeErrors(), "IllegalArgumentException");
        assertEquals(List.of(), mobs());
    }

    @Test
    void someoneSavedInTheDungeonWorldWithNoTicketGoesToSpawn() {
        meet(1, BOSS);
        ann.player().getPersistentDataContainer().remove(NamespacedKey.fromString("cinderdeep:home"));
        crashAfterASave();
        sandbox.start();
        ann.rejoin();
        sandbox.tickUntil(() -> !isInside());
        assertEquals(0, ann.location().distanceSquared(sandbox.world().getSpawnLocation()), 1e-6);
    }

    @Test
    void toTheSpawnIfHomeIsUnloadedWhileItsChunkLoads() {
        writePit(1, BOSS);
        start();
        World far = sandbox.server().createWorld(
            new WorldCreator("far").type(WorldType.FLAT).generatorSettings("{\"layers\":[]}"));
        ann.player().teleport(far.getSpawnLocation());
        descend(1);
        sandbox.tickUntil(() -> !far.isChunkLoaded(0, 0));

        sandbox.server().dispatchCommand(ann.player(), "cd leave");
        assertTrue(sandbox.server().unloadWorld(far, true));
        home = sandbox.world().getSpawnLocation();
        awaitHome();
    }

    @Test
    void neverFromInsideAnotherPluginsWaitForAChunk() {
        writePit(1, BOSS);
        start();
        home = home.add(500, 0, 0);
        ann.player().teleport(home);
        descend(1);
        sandbox.tickUntil(() -> !sandbox.world().isChunkLoaded(home.getBlockX() >> 4, home.getBlockZ() >> 4));

        sandbox.server().dispatchCommand(ann.player(), "cd leave");
        sandbox.world().getChunkAt(-100, -100);
        assertTrue(isInside());
        awaitHome();
        assertEquals(Set.of(), sandbox.world().chunks().ticketed());
    }
}
