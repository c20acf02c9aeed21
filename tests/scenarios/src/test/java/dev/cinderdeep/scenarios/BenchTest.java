package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Item;
import org.bukkit.event.block.BlockMultiPlaceEvent;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPistonRetractEvent;
import org.bukkit.event.block.TNTPrimeEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.inventory.InventoryPickupItemEvent;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;
import org.bukkit.event.player.PlayerPortalEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.event.player.PlayerTeleportEvent.TeleportCause;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class BenchTest extends BenchScenario {
    @Test
    void whatIsBuiltAndSavedIsPlayedAfterAReload() throws IOException {
        start();
        open();
        place(Material.GOLD_BLOCK, block(2, 0, -2));
        ann.hold(Material.STICK);
        ann.breakBlock(block(-2, -1, -2));
        save();
        reloadAndEnter();
        assertEquals(Material.GOLD_BLOCK, block(2, 0, -2).getType());
        assertEquals(Material.AIR, block(-2, -1, -2).getType());
        assertHas(Files.readString(sandbox.file(ROOM + "room.yml")), "# Ann's own");

        place(Material.DIAMOND_BLOCK, block(1, 0, -1));
        ann.player().setGameMode(GameMode.CREATIVE);
        place(Material.DIAMOND_BLOCK, block(1, 0, -1));
        ann.breakBlock(block(2, 0, -2));
        assertEquals(Material.AIR, block(1, 0, -1).getType());
        assertEquals(Material.GOLD_BLOCK, block(2, 0, -2).getType());
    }

    @Test
    void aBuilderChangesNothingBeyondTheCornerLabels() {
        start();
        open();
        Block corner = labelled("Corner").stream().min(Comparator.comparingDouble(
            block -> block.getLocation().getX() + block.getLocation().getY() + block.getLocation().getZ())).get();
        Block beyond = corner.getRelative(BlockFace.WEST);
        assertTrue(ann.player().teleport(corner.getLocation().add(2, 0, 2)));
        List.of(corner, beyond).forEach(block -> set(block, "stone"));
        for (Block block : List.of(corner, beyond)) {
            place(Material.WATER_BUCKET, block.getRelative(BlockFace.UP));
            ann.hold(Material.STICK);
            ann.breakBlock(block);
        }
        assertEquals(List.of(Material.AIR, Material.WATER, Material.STONE, Material.AIR),
            Stream.of(corner, corner.getRelative(BlockFace.UP), beyond, beyond.getRelative(BlockFace.UP))
                .map(Block::getType).toList());
        assertTrue(sandbox.call(new BlockMultiPlaceEvent(List.of(corner.getState(), beyond.getState()), ann.player()))
            .isCancelled());
    }

    @Test
    void aBuilderOpensDoorsButNoChestAndSpendsNothing() {
        start();
        open();
        Block trapdoor = set(block(1, 0, -1), "oak_trapdoor");
        Block lever = set(block(2, 0, -1), "lever");
        Block chest = set(block(-1, 0, -1), "chest");
        ann.hold(Material.STONE);
        List.of(trapdoor, lever, chest).forEach(ann::rightClick);
        assertHas(trapdoor.getBlockData().getAsString(), "open=true");
        assertHas(lever.getBlockData().getAsString(), "powered=false");
        assertFalse(ann.hasMenu());
        assertNull(ann.player().openInventory(sandbox.server().createInventory(null, 9, "Bin")));

        ann.sneak(true);
        ann.rightClick(chest);
        assertEquals(Material.STONE, block(-1, 1, -1).getType());
        ann.player().setGameMode(GameMode.SURVIVAL);
        ann.rightClick(block(0, -1, -2));
        assertEquals(1, count(Material.STONE));
    }

    @Test
    void theToolMarksAndUnmarksAndBreaksNothing() {
        start();
        open();
        Block ground = block(3, -1, -3);
        ann.useItem();
        ann.sneak(true);
        ann.rightClick(ground);
        ann.sneak(false);
        ann.rightClick(ground);
        sandbox.tick();
        assertTrue(labelled("Spawn point").contains(block(3, 0, -3)));
        ann.breakBlock(ground);
        sandbox.tick();
        assertFalse(labelled("Spawn point").contains(block(3, 0, -3)));
        assertFalse(ground.getType().isAir());
    }

    @Test
    void theToolIsNeitherDroppedNorTakenHomeAndDisplacesNothing() {
        start();
        open();
        ann.dropOne();
        assertEquals(1, tools());
        ann.putOnCursor(ann.player().getInventory().getItem(0));
        closeBench();
        assertEquals(0, tools());

        ann.player().getInventory().addItem(new ItemStack(Material.BLAZE_ROD, 36 * 64));
        open();
        closeBench();
        assertEquals(36 * 64, count(Material.BLAZE_ROD));
    }

    @Test
    void aCrashOnTheBenchLeavesNeitherToolNorCreativeMode() {
        start();
        open();
        crashAfterASave();
        comeBack();
        assertEquals(0, tools());
    }

    @Test
    void unsavedWorkOutlivesADisconnectAndARestart() {
        start();
        open();
        place(Material.GOLD_BLOCK, block(2, 0, -2));
        ann.quit();
        sandbox.await(() -> Files.exists(sandbox.file(PLUGIN + "drafts/pit/pit.schem")));
        ann.rejoin();
        sandbox.tickUntil(() -> tools() == 1);
        awaitBench();
        assertEquals(Material.GOLD_BLOCK, block(2, 0, -2).getType());
        place(Material.IRON_BLOCK, block(-2, 0, -2));

        sandbox.stop();
        comeBack();
        set(sandbox.world("cinderdeep").getBlockAt(entry.getBlockX() + 2, entry.getBlockY(), entry.getBlockZ() - 2),
            "air");
        open();
        assertHas(ann.screen().chat(), "unsaved draft");
        assertEquals(Material.IRON_BLOCK, block(-2, 0, -2).getType());
        assertEquals(Material.GOLD_BLOCK, block(2, 0, -2).getType());
        assertFalse(Files.exists(sandbox.file(ROOM + "room.schem")));
    }

    @Test
    void aRoomThatCannotBeWalkedShowsWhereAndIsNotSaved() {
        start();
        open();
        for (int x = -9; x <= 9; x++) {
            for (int y = 0; y < 5; y++) {
                set(block(x, y, -4), "stone");
            }
        }
        ask(ann, "cd admin room save", "Not saved");
        assertEquals(3, labelled("reach this door").size());
        assertEquals(block(0, 0, -3).getLocation().getZ(), labelled("ends here").getFirst().getLocation().getZ());
        assertFalse(Files.exists(sandbox.file(ROOM + "room.schem")));
    }

    @Test
    void aTestPaysNothingAndEndsOnTheBenchWhetherWonOrLost() throws IOException {
        sandbox.write(ROOM + "room.yml", Files.readString(sandbox.file(ROOM + "room.yml"))
            + "loot: { table: [{ run: ['give diamond 3', 'crystals 7'] }] }");
        start();
        String before = awaitStore();
        open();
        place(Material.GOLD_BLOCK, block(2, 0, -2));
        Location bench = entry;

        ann.run("cd admin room test 3");
        sandbox.await(() -> !mobs().isEmpty());
        entry = ann.location();
        assertEquals(Material.GOLD_BLOCK, block(2, 0, -2).getType());
        assertEquals(GameMode.ADVENTURE, ann.player().getGameMode());
        assertEquals(0, tools());
        mobs().forEach(mob -> mob.damage(10_000, ann.player()));
        Block gate = labelled("End of the test").stream().map(label -> label.getLocation().add(0, -2, -1))
            .filter(at -> at.distanceSquared(entry) < 32 * 32).map(entry.getWorld()::getBlockAt).findAny().get();
        sandbox.tickUntil(() -> gate.getType().isAir());
        ann.walkTo(gate.getLocation().add(0.5, 0, 0.5));
        awaitBench();
        assertEquals(0, bench.distanceSquared(entry));

        ann.run("cd admin room test");
        sandbox.await(() -> !mobs().isEmpty());
        ann.player().setHealth(0);
        awaitBench();
        assertEquals(1, tools());
        closeBench();
        claimAll();
        assertEquals(0, count(Material.DIAMOND));
        assertEquals(before, awaitStore());
    }

    @Test
    void aBuilderTeleportsNearThePlotOrOutOfTheWorldWhichEndsTheWork() {
        start();
        open();
        sandbox.console("deop Ann");
        assertFalse(sandbox.call(new PlayerCommandPreprocessEvent(ann.player(), "//set stone")).isCancelled());
        assertFalse(ann.player().teleport(entry.clone().add(256, 0, 0)));
        assertTrue(ann.player().teleport(entry.clone().add(-30, 10, 0)));
        ann.walkTo(entry.clone().add(-30, -140, 0));
        assertEquals(0, ann.location().distanceSquared(entry));

        Location elsewhere = home.clone().add(5, 0, 5);
        assertTrue(ann.player().teleport(elsewhere));
        sandbox.tick(3);
        assertEquals(0, ann.location().distanceSquared(elsewhere));
        assertEquals(GameMode.SURVIVAL, ann.player().getGameMode());
        assertEquals(0, tools());
        assertFalse(hasTicket());
    }

    @Test
    void portalsAndMachinesWorkOnlyOutsideTheRooms() {
        start();
        assertEquals(List.of(false), cancellations());
        open();
        assertEquals(List.of(true), cancellations());
    }

    private List<Boolean> cancellations() {
        Location at = ann.location();
        Block block = at.getWorld().getBlockAt(at);
        Item item = at.getWorld().dropItem(at.clone().add(3, 0, 0), new ItemStack(Material.DIRT));
        return Stream.of(new PlayerPortalEvent(ann.player(), at, home, TeleportCause.NETHER_PORTAL),
                new PlayerTeleportEvent(ann.player(), at, at, TeleportCause.END_GATEWAY),
                new EntityPortalEvent(item, at, home), new BlockPistonExtendEvent(block),
                new BlockPistonRetractEvent(block), new TNTPrimeEvent(block), new InventoryPickupItemEvent(item))
            .map(event -> sandbox.call(event).isCancelled()).distinct().toList();
    }
}
