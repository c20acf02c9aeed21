package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Function;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Item;
import org.bukkit.entity.Projectile;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.block.BlockBurnEvent;
import org.bukkit.event.block.BlockFadeEvent;
import org.bukkit.event.block.BlockFormEvent;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.event.block.BlockIgniteEvent;
import org.bukkit.event.block.BlockSpreadEvent;
import org.bukkit.event.block.CauldronLevelChangeEvent;
import org.bukkit.event.block.LeavesDecayEvent;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SealTest extends Scenario {
    @BeforeEach
    void enter() {
        meet(1, "{ type: zombie }");
    }

    private Block floor() {
        return ann.location().getWorld().getBlockAt(ann.location().add(0, -1, -1));
    }

    @Test
    void notEvenStaffBreakPlaceOrPour() {
        sandbox.console("op Ann");
        sandbox.console("gamemode creative Ann");
        Block above = floor().getWorld().getBlockAt(floor().getLocation().add(0, 1, 0));
        ann.breakBlock(floor());
        for (Material held : List.of(Material.STONE, Material.LAVA_BUCKET)) {
            ann.hold(held);
            ann.rightClick(floor());
        }
        assertEquals(List.of(false, true), List.of(floor().getType().isAir(), above.getType().isAir()));
    }

    @Test
    void natureChangesNoBlockOfARoomAndIsLeftAloneElsewhere() {
        List<Function<Block, Event>> changes = List.of(BlockBurnEvent::new, at -> new BlockIgniteEvent(at, null),
            BlockFromToEvent::new, BlockFormEvent::new, BlockSpreadEvent::new, BlockFadeEvent::new,
            BlockGrowEvent::new, LeavesDecayEvent::new, CauldronLevelChangeEvent::new);
        for (var change : changes) {
            assertTrue(((Cancellable) sandbox.call(change.apply(floor()))).isCancelled());
            assertFalse(((Cancellable) sandbox.call(change.apply(sandbox.world().getBlockAt(home)))).isCancelled());
        }
    }

    @Test
    void noTeleportLeadsOutOrIn() {
        FakePlayer bob = sandbox.join("Bob");
        sandbox.tick();
        assertFalse(ann.player().teleport(home));
        assertFalse(ann.player().teleport(ann.location().add(0, 50, 0)));
        assertTrue(ann.player().teleport(ann.location().add(0, 0, -1)));
        assertFalse(bob.player().teleport(ann.location()));
        sandbox.tick();
        assertHas(bob.screen().chat(), "You can't teleport into a dungeon");
    }

    @Test
    void someoneWhoGetsThroughAWallIsBroughtBack() {
        Location entry = ann.location();
        ann.walkTo(ann.location().add(0, 0, 4));
        sandbox.tick(2);
        assertEquals(0, ann.location().distanceSquared(entry), 1e-9);
    }

    @Test
    void onlyListedCommandsAndNoOtherGameMode() {
        assertHas(ann.run("spawn") + ann.run("cd help"), "That command is blocked in a dungeon");
        assertFalse((ann.run("msg Bob hi") + ann.run("cd help")).contains("is blocked in a dungeon"));
        sandbox.console("gamemode survival Ann");
        assertEquals(GameMode.ADVENTURE, ann.player().getGameMode());
    }

    @ParameterizedTest
    @EnumSource(value = Material.class, names = {"TRIDENT", "ENDER_PEARL"})
    void anItemIsNeitherThrownNorDropped(Material item) {
        ann.hold(item);
        ann.useItem();
        ann.dropStack();
        sandbox.tick(2);
        assertEquals(1, count(item));
        assertEquals(List.of(), sandbox.entities(Projectile.class));
        assertEquals(List.of(), sandbox.entities(Item.class));
        assertHas(ann.screen().actionBars(), "You can't throw that in a dungeon, You can't drop items in a dungeon");
    }

    @Test
    void whatLiesInTheCraftingGridSurvivesAKick() {
        ann.layInCraftingGrid(new ItemStack(Material.DIAMOND, 3));
        sandbox.console("kick Ann");
        ann.rejoin();
        assertEquals(3, count(Material.DIAMOND));
    }

    @Test
    void aRefusedDropThatDoesNotFitIsKeptAcrossARestart() {
        sandbox.console("give Ann diamond 60");
        sandbox.console("give Ann dirt " + 35 * 64);
        ann.dropFromCursor(new ItemStack(Material.DIAMOND, 10));
        assertEquals(64, count(Material.DIAMOND));
        sandbox.restart();
        ann.rejoin();
        ann.player().getInventory().setItem(5, null);
        sandbox.tick(100);
        assertEquals(70, count(Material.DIAMOND));
    }

    @ParameterizedTest
    @ValueSource(strings = {"leave", "die", "reload", "restart"})
    void whatIsOnTheCursorOrInTheGridOfAFullInventoryComesHome(String road) {
        sandbox.console("give Ann dirt " + 36 * 64);
        ann.layInCraftingGrid(new ItemStack(Material.DIAMOND, 3));
        ann.putOnCursor(new ItemStack(Material.EMERALD, 5));
        switch (road) {
            case "leave" -> ann.run("cd leave");
            case "die" -> sandbox.console("kill Ann");
            case "reload" -> sandbox.reloadPlugins();
            default -> {
                sandbox.restart();
                ann.rejoin();
            }
        }
        awaitHome();
        ann.player().getInventory().clear();
        sandbox.tick(40);
        claimAll();
        assertEquals(List.of(3, 5), List.of(count(Material.DIAMOND), count(Material.EMERALD)));
    }

    @Test
    void aCoreThatFailsLetsNoTeleportOrCommandThrough() throws ReflectiveOperationException {
        // Once closed, the core throws at every question.
        Method close = sandbox.server().getPluginManager().getPlugin("Cinderdeep").getClass().getClassLoader()
            .loadClass("dev.cinderdeep.bridge.Native").getDeclaredMethod("close");
        close.setAccessible(true);
        close.invoke(null);

        boolean teleported = ann.player().teleport(ann.location().add(0, 50, 0));
        boolean ran = !sandbox.call(new PlayerCommandPreprocessEvent(ann.player(), "/spawn")).isCancelled();
        assertHas(sandbox.takeErrors(), "the game is not open");
        sandbox.stop();
        sandbox.takeErrors();
        assertEquals(List.of(false, false), List.of(teleported, ran));
    }
}
