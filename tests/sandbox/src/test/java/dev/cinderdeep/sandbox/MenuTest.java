package dev.cinderdeep.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakeMenu;
import dev.cinderdeep.sandbox.harness.FakeWindow;
import dev.cinderdeep.sandbox.harness.Icon;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.entity.Item;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MenuTest extends SandboxTest {
    private Inventory chest;
    private FakeMenu menu;

    @BeforeEach
    void openAChestOfDiamonds() {
        chest = sandbox.server().createInventory(alex.player(), 9, "§6Shop");
        chest.setItem(0, ItemMetaTest.named(diamonds(8), "§bShiny gem"));
        chest.setItem(1, diamonds(8));
        reopen();
    }

    @Test
    void theClientSeesTheChestAndItsRedraws() {
        assertEquals("Shop", menu.title());
        assertEquals(9, menu.slots().size());
        assertEquals(new Icon(0, Material.DIAMOND, 8, "Shiny gem", List.of("Old", ""), false), menu.icon("gem"));
        assertSame(alex.player(), alex.player().getOpenInventory().getTopInventory().getHolder());
        chest.clear();
        sandbox.tick();
        assertEquals(List.of(), menu.icons());
        assertThrows(IllegalArgumentException.class, () -> sandbox.server().createInventory(null, 63, ""));
    }

    @Test
    void everyKindOfClickTakesAnIconUnlessCancelled() {
        List<InventoryClickEvent> clicks = sandbox.record(InventoryClickEvent.class);
        List<ClickType> kinds = Stream.of(ClickType.values())
            .filter(kind -> kind != ClickType.UNKNOWN && kind != ClickType.MIDDLE).toList();
        for (ClickType kind : kinds) {
            alex.player().getInventory().clear();
            chest.setItem(1, diamonds(8));
            menu.click(1, kind);
            assertEquals(kind, clicks.getLast().getClick());
            assertNotEquals(diamonds(8), chest.getItem(1), kind.name());
            reopen();
        }
        sandbox.listen(InventoryClickEvent.class, event -> event.setCancelled(true));
        chest.setItem(1, diamonds(8));
        kinds.forEach(kind -> menu.click(1, kind));
        assertEquals(diamonds(8), chest.getItem(1));
    }

    @Test
    void clicksInThePlayersHalfReachIntoTheChest() {
        alex.player().getInventory().setItem(0, diamonds(2));
        menu.click(menu.hotbarSlot(0), ClickType.SHIFT_LEFT);
        assertEquals(diamonds(10), chest.getItem(1));
        alex.player().getInventory().setItem(0, diamonds(1));
        menu.click(menu.hotbarSlot(0), ClickType.DOUBLE_CLICK);
        assertEquals(diamonds(11), alex.player().getItemOnCursor());
        menu.close();
        assertEquals(diamonds(11), alex.player().getInventory().getItem(0));
    }

    @Test
    void aDragSharesTheCursorUnlessCancelledAndOverOneSlotIsAClick() {
        menu.click(1);
        menu.drag(2, 3, 4);
        assertEquals(diamonds(2), chest.getItem(4));
        sandbox.listen(InventoryDragEvent.class, event -> event.setCancelled(true));
        menu.dragRight(5, 6);
        assertNull(chest.getItem(5));
        menu.drag(5);
        assertEquals(diamonds(2), chest.getItem(5));
    }

    @Test
    void aSpectatorsClickArrivesCancelledAndALateOneNotAtAll() {
        List<InventoryClickEvent> clicks = sandbox.record(InventoryClickEvent.class);
        alex.player().setGameMode(GameMode.SPECTATOR);
        menu.click("gem");
        assertTrue(clicks.getFirst().isCancelled());
        FakeMenu old = menu;
        reopen();
        old.click("gem");
        assertEquals(1, clicks.size());
    }

    @Test
    void anotherChestATeleportAndDeathEachCloseIt() {
        List<InventoryCloseEvent> closes = sandbox.record(InventoryCloseEvent.class);
        reopen();
        assertEquals(1, closes.size());
        for (Runnable end : List.<Runnable>of(() -> alex.player().teleport(at(3, 3)),
            () -> alex.player().teleport(voidWorld().getSpawnLocation()), () -> alex.player().setHealth(0))) {
            reopen();
            closes.clear();
            end.run();
            assertSame(chest, closes.getFirst().getView().getTopInventory());
            assertFalse(alex.hasMenu());
        }
    }

    @Test
    void aRefusedChestStillClosesTheOldOne() {
        sandbox.listen(InventoryOpenEvent.class, event -> event.setCancelled(true));
        assertNull(alex.player().openInventory(chest));
        assertNotSame(chest, alex.player().getOpenInventory().getTopInventory());
    }

    @Test
    void itClosesBeforeTheQuitEvent() {
        List<String> heard = new ArrayList<>();
        sandbox.listen(InventoryCloseEvent.class, _ -> heard.add("close"));
        sandbox.listen(PlayerQuitEvent.class, _ -> heard.add("quit"));
        alex.quit();
        assertEquals(List.of("close", "quit"), heard);
    }

    @Test
    void inTheOwnWindowArmourIsWornAndAStackDroppedAfterItsClick() {
        menu.close();
        alex.hold(Material.IRON_HELMET);
        FakeWindow own = alex.inventory();
        own.click(own.hotbarSlot(0), ClickType.SHIFT_LEFT);
        assertEquals(Material.IRON_HELMET, alex.player().getEquipment().getItem(EquipmentSlot.HEAD).getType());
        List<String> heard = new ArrayList<>();
        sandbox.listen(InventoryClickEvent.class, event -> heard.add(event.getClick().name()));
        sandbox.listen(PlayerDropItemEvent.class, _ -> heard.add("drop"));
        alex.player().getInventory().setItem(0, diamonds(5));
        own.click(own.hotbarSlot(0), ClickType.CONTROL_DROP);
        assertEquals(List.of("CONTROL_DROP", "drop"), heard);
        assertEquals(diamonds(5), sandbox.entities(Item.class).getFirst().getItemStack());
    }

    private void reopen() {
        alex.player().openInventory(chest);
        menu = alex.menu();
    }

    private static ItemStack diamonds(int amount) {
        return new ItemStack(Material.DIAMOND, amount);
    }
}
