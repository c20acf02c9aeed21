package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakeWindow;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Item;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.CraftingInventory;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.CrossbowMeta;
import org.bukkit.inventory.meta.Damageable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A lent item can't leave the run by any road, and costs the player nothing of their own. */
class LoansTest extends FightScenario {
    private static final ItemStack STICK = new ItemStack(Material.STICK);
    private static final int FIRST_GRID_SLOT = 1;

    private void prepare(String items) {
        writeArena(DUMMY, "");
        writeClass(items, "message Zap!");
        start();
    }

    /** Ann has a stick of her own in the first slot. */
    private void borrow(String items) {
        prepare(items);
        inventory().setItem(0, STICK);
        enter();
    }

    private void assertOnlyTheStickIsLeft() {
        assertEquals(List.of(STICK), carried());
        assertEquals(List.of(), sandbox.entities(Item.class));
    }

    private void pickUp(Material type) {
        ann.inventory().click(ann.inventory().hotbarSlot(slotOf(type)));
    }

    private void shoot() {
        ann.select(slotOf(Material.BOW));
        ann.look(150, 60);
        ann.useItem();
        sandbox.tick(10);
    }

    @Test
    void loansFillTheFreeSlotsAndStayWhereTheyAreMoved() {
        borrow("iron_sword, bow, shield");
        assertEquals(List.of(0, 1, 2, 40),
                Stream.of(Material.STICK, Material.IRON_SWORD, Material.BOW, Material.SHIELD).map(this::slotOf)
                        .toList());
        pickUp(Material.IRON_SWORD);
        ann.inventory().click(20);
        clearRoom();
        takeDoor(0);
        assertEquals(20, slotOf(Material.IRON_SWORD));
        assertEquals(1, count(Material.IRON_SWORD));
    }

    @Test
    void whoeverHasTheirOwnSwordIsLentNoneAndKeepsTheirOffHand() {
        prepare("iron_sword, shield");
        ann.hold(Material.WOODEN_SWORD);
        inventory().setItemInOffHand(STICK);
        enter();
        assertEquals(List.of(0, 1), List.of(count(Material.IRON_SWORD), slotOf(Material.SHIELD)));
        leave();
        assertEquals(List.of(new ItemStack(Material.WOODEN_SWORD), STICK), carried());
    }

    @Test
    void withNoRoomThePlayerIsToldOnceAndServedLater() {
        prepare("iron_sword");
        sandbox.console("give Ann stick 2304");
        enter();
        clearRoom();
        takeDoor(0);
        sandbox.tick(60);
        assertEquals(1, heard("no room for a lent item"));
        assertEquals(2304, count(Material.STICK));
        inventory().setItem(30, null);
        sandbox.tick(21);
        assertEquals(30, slotOf(Material.IRON_SWORD));
    }

    @ParameterizedTest
    @ValueSource(strings = {"leave", "death", "quit", "stop", "crash", "reload", "disable"})
    void noneGoesHomeFromTheInventoryOrTheCursor(String end) {
        borrow("iron_sword, bow, shield");
        pickUp(Material.BOW);
        assertEquals(4, carried().size());
        switch (end) {
            case "leave" -> ann.run("cd leave");
            case "death" -> sandbox.console("kill Ann");
            case "quit" -> {
                ann.quit();
                sandbox.stop();
            }
            case "stop" -> sandbox.stop();
            case "crash" -> crashAfterASave();
            case "reload" -> sandbox.reloadPlugins();
            default -> sandbox.disable("Cinderdeep");
        }
        if (Set.of("quit", "stop", "crash").contains(end)) {
            comeBack();
        }
        awaitHome();
        assertOnlyTheStickIsLeft();
    }

    @Test
    void aFileSavedAtAQuitHoldsNoneEvenIfThePluginIsThenRemoved() throws IOException {
        borrow("iron_sword");
        ann.quit();
        sandbox.crash();
        Files.delete(sandbox.file("plugins/" + Sandbox.jar("cinderdeep.jar").getFileName()));
        sandbox.start();
        ann.rejoin();
        assertOnlyTheStickIsLeft();
    }

    /** Its jar comes first in the folder, so only plugin.yml puts us before it. */
    private void borrowBesideHuskSync() throws IOException {
        Jars.installNeighbour(sandbox, "HuskSync", "HuskSync");
        Files.move(sandbox.file("plugins/HuskSync.jar"), sandbox.file("plugins/0-HuskSync.jar"));
        borrow("iron_sword");
    }

    @Test
    void noneIsSentToAnotherServerAndWhoeverRejoinsIsLentThemAgain() throws IOException {
        borrowBesideHuskSync();
        ann.quit();
        assertHas(sandbox.log(), "Saved [STICK]");
        sandbox.tick(5);
        ann.rejoin();
        sandbox.await(() -> count(Material.IRON_SWORD) == 1);
        sandbox.tick(80);
        assertTrue(isInside());
        assertEquals(List.of(Material.STICK, Material.IRON_SWORD), carried().stream().map(ItemStack::getType).toList());
    }

    @Test
    void noneIsSentToAnotherServerAtAShutdown() throws IOException {
        borrowBesideHuskSync();
        sandbox.stop();
        assertHas(sandbox.log(), "Saved [STICK]");
    }

    @Test
    void afterACrashTheyAreTakenAtTheJoinEvenWithNoCore() throws IOException {
        borrow("iron_sword");
        crashAfterASave();
        Jars.replaceLibrary(sandbox, new byte[4096]);
        sandbox.start();
        ann.rejoin();
        assertOnlyTheStickIsLeft();
        assertHas(sandbox.takeErrors(), "refuses its native library");
    }

    @Test
    void aDropIsRefusedAndOneThatDoesNotFitBackIsNotKeptForHome() {
        borrow("iron_sword");
        ann.select(1);
        ann.dropOne();
        assertEquals(1, count(Material.IRON_SWORD));
        pickUp(Material.IRON_SWORD);
        sandbox.console("give Ann stick 2303");
        ann.inventory().click(FakeWindow.OUTSIDE);
        leave();
        inventory().clear();
        inventory().setItem(0, STICK);
        sandbox.tick(40);
        claimAll();
        assertOnlyTheStickIsLeft();
    }

    @Test
    void oneThatAnotherPluginThrowsOnTheFloorNeverLands() {
        borrow("iron_sword");
        ann.location().getWorld().dropItem(ann.location().add(3, 0, 0), inventory().getItem(1).clone());
        assertEquals(List.of(), sandbox.entities(Item.class));
    }

    @Test
    void noneGoesIntoTheCraftingGrid() {
        borrow("arrow, shield");
        Inventory grid = ann.player().getOpenInventory().getTopInventory();
        ann.inventory().pressNumber(FIRST_GRID_SLOT, 1);
        ann.inventory().click(FIRST_GRID_SLOT + 1, ClickType.SWAP_OFFHAND);
        pickUp(Material.ARROW);
        ann.inventory().click(FIRST_GRID_SLOT + 2, ClickType.RIGHT);
        ann.inventory().drag(FIRST_GRID_SLOT + 3, 20);
        assertEquals(0, Stream.of(grid.getContents()).filter(Objects::nonNull).count());
        assertEquals(16, ann.player().getItemOnCursor().getAmount());
    }

    @Test
    void oneThatTheRecipeBookLaysInTheGridMakesNothing() {
        borrow("blaze_rod");
        ann.layInCraftingGrid(inventory().getItem(1));
        CraftingInventory grid = (CraftingInventory) ann.player().getOpenInventory().getTopInventory();
        grid.setResult(new ItemStack(Material.BLAZE_POWDER, 2));
        sandbox.call(new PrepareItemCraftEvent(ann.player().getOpenInventory(), grid));
        assertNull(grid.getItem(0));
        leave();
        assertOnlyTheStickIsLeft();
    }

    @Test
    void noneGoesIntoABundle() {
        borrow("iron_sword");
        inventory().setItem(20, new ItemStack(Material.RED_BUNDLE));
        List<InventoryClickEvent> clicks = sandbox.record(InventoryClickEvent.class);
        pickUp(Material.IRON_SWORD);
        ann.inventory().click(20);
        ann.inventory().click(21);
        ann.inventory().click(20);
        ann.inventory().click(21);
        assertEquals(List.of(false, true, false, false, true),
                clicks.stream().map(InventoryClickEvent::isCancelled).toList());
    }

    @Test
    void noneGoesIntoAnotherPluginsChest() {
        borrow("iron_sword");
        Inventory backpack = sandbox.server().createInventory(null, 9, "Backpack");
        ann.player().openInventory(backpack);
        sandbox.tick();
        ann.menu().click(ann.menu().hotbarSlot(1), ClickType.SHIFT_LEFT);
        ann.menu().pressNumber(3, 1);
        ann.menu().click(ann.menu().hotbarSlot(0), ClickType.SHIFT_LEFT);
        assertEquals(List.of(STICK), Stream.of(backpack.getContents()).filter(Objects::nonNull).toList());
    }

    @Test
    void lentArrowsAreRefilledAndNeitherPickedUpNorRecovered() {
        borrow("bow, arrow");
        shoot();
        assertEquals(16, count(Material.ARROW));
        AbstractArrow shot = sandbox.entities(AbstractArrow.class).getFirst();
        ann.walkTo(shot.getLocation());
        assertTrue(shot.isValid());
        ann.walkTo(ann.location().add(4, 0, 0));
        shot.setPickupStatus(AbstractArrow.PickupStatus.ALLOWED);
        clearRoom();
        takeDoor(0);
        leave();
        claimAll();
        assertOnlyTheStickIsLeft();
    }

    @Test
    void ownArrowsNeverJoinTheLentStack() {
        borrow("bow, arrow");
        sandbox.console("give Ann arrow 5");
        leave();
        assertEquals(List.of(STICK, new ItemStack(Material.ARROW, 5)), carried());
    }

    @Test
    void arrowsAreLentOnceTheLastOwnOneIsShot() {
        prepare("bow, arrow");
        sandbox.console("give Ann arrow");
        enter();
        assertEquals(1, count(Material.ARROW));
        ann.select(slotOf(Material.BOW));
        ann.look(180, 0);
        ann.useItem();
        sandbox.tick(2);
        assertEquals(16, count(Material.ARROW));
    }

    @Test
    void aSplitStackIsNotDoubled() {
        borrow("bow, arrow");
        ann.inventory().click(ann.inventory().hotbarSlot(2), ClickType.RIGHT);
        ann.inventory().click(20);
        shoot();
        assertEquals(List.of(8, 8), List.of(inventory().getItem(2).getAmount(), inventory().getItem(20).getAmount()));
    }

    @Test
    void anOwnCrossbowLosesALentLoadAndALentOneGivesBackAnOwnLoad() {
        borrow("crossbow, arrow");
        ItemStack spectral = new ItemStack(Material.SPECTRAL_ARROW);
        inventory().setItem(5, new ItemStack(Material.CROSSBOW));
        load(5, inventory().getItem(2));
        load(1, spectral);
        leave();
        assertEquals(List.of(STICK, spectral, new ItemStack(Material.CROSSBOW)), carried());
    }

    private void load(int slot, ItemStack arrow) {
        CrossbowMeta meta = (CrossbowMeta) inventory().getItem(slot).getItemMeta();
        meta.setChargedProjectiles(List.of(arrow.clone()));
        inventory().getItem(slot).setItemMeta(meta);
    }

    @Test
    void aLentDrinkLeavesNoBottle() {
        writeArena(DUMMY, "gear: synced");
        start();
        inventory().setItem(0, STICK);
        enter();
        // As a plugin that lifts every refusal of a click would.
        sandbox.listen(PlayerInteractEvent.class, event -> event.setCancelled(false));
        ann.select(slotOf(Material.HONEY_BOTTLE));
        ann.useItemFor(60);
        leave();
        assertOnlyTheStickIsLeft();
    }

    @Test
    void aLentWeaponDoesNotWear() {
        borrow("iron_sword");
        ann.select(1);
        ann.attack(mobs().getFirst());
        assertEquals(0, ((Damageable) inventory().getItem(1).getItemMeta()).getDamage());
    }

    @Test
    void noneCanBeSavedAsAReward() {
        borrow("iron_sword");
        ann.select(1);
        sandbox.console("op Ann");
        ask(ann, "cd admin item save blade", "Hold the item in your main hand");
    }

    @Test
    void aBuilderBringsNoneIntoTheWorkshop() {
        writeArena(DUMMY, "gear: synced");
        start();
        sandbox.console("op Ann");
        ann.run("cd admin room open pit pit");
        sandbox.await(() -> ann.player().getGameMode() == GameMode.CREATIVE);
        sandbox.tick(2);
        ann.run("cd admin room test");
        sandbox.await(() -> !mobs().isEmpty());
        assertEquals(List.of(1, 0), List.of(carried().size(), count(Material.BLAZE_ROD)));
        ann.player().setHealth(0);
        sandbox.await(() -> ann.player().getGameMode() == GameMode.CREATIVE);
        assertEquals(List.of(Material.BLAZE_ROD), carried().stream().map(ItemStack::getType).toList());
    }

    @ParameterizedTest(name = "{0} ticks late")
    @ValueSource(ints = {0, 3, 9})
    void noneIsStoredByAPluginThatSwapsInventories(int lateBy) {
        writeArena(DUMMY, "gear: synced");
        start();
        inventory().setItem(0, STICK);
        Map<String, ItemStack[]> stored = new HashMap<>();
        swapInventories(stored, lateBy);
        enter();
        assertEquals(1, carried().size(), "the flasks");
        leave();
        sandbox.tick(20);
        assertOnlyTheStickIsLeft();
        assertEquals(List.of(STICK), stored.values().stream().flatMap(Stream::of).filter(Objects::nonNull)
                .filter(item -> item.getType() != Material.DEAD_BUSH).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"click", "use", "join", "travel"})
    void oneThatTurnsUpOutsideIsTaken(String occasion) {
        borrow("iron_sword");
        ItemStack smuggled = inventory().getItem(1).clone();
        leave();
        sandbox.tick(20);
        inventory().setItem(1, smuggled);
        switch (occasion) {
            case "click" -> pickUp(Material.IRON_SWORD);
            case "use" -> {
                ann.select(1);
                ann.useItem();
            }
            case "join" -> {
                ann.quit();
                ann.rejoin();
            }
            default -> ann.player().teleport(sandbox.server()
                    .createWorld(new WorldCreator("other").type(WorldType.FLAT).generatorSettings("{\"layers\":[]}"))
                    .getSpawnLocation());
        }
        sandbox.tick();
        assertOnlyTheStickIsLeft();
    }
}
