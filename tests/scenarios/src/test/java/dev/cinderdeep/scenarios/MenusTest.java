package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.cinderdeep.sandbox.harness.FakeMenu;
import dev.cinderdeep.sandbox.harness.Icon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.entity.Item;
import org.bukkit.entity.TextDisplay;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class MenusTest extends Scenario {
    private static final String SHOP = """
        gold: 25
        shop:
          - { item: diamond, amount: 2, price: 10 }
          - { item: emerald, price: 100 }
        """;

    private FakeMenu openShop() {
        writeZombiePit(SHOP);
        start();
        descend(1);
        clearRoom();
        ann.run("cd");
        return ann.menu();
    }

    private List<Material> carried() {
        return Arrays.stream(ann.player().getInventory().getContents()).filter(Objects::nonNull)
            .map(ItemStack::getType).filter(type -> !type.isAir()).toList();
    }

    @Test
    void noClickKeyOrDragMovesAnIconOutOrAnItemIn() {
        FakeMenu shop = openShop();
        sandbox.console("give Ann emerald 5");
        List<Icon> before = shop.icons();
        int dear = before.stream().filter(icon -> icon.type() == Material.EMERALD).findAny().orElseThrow().slot();
        int empty = shop.slots().stream().filter(icon -> icon.type().isAir()).findAny().orElseThrow().slot();

        for (int slot : new int[] {dear, empty, shop.hotbarSlot(0)}) {
            Arrays.stream(ClickType.values()).filter(how -> how != ClickType.UNKNOWN)
                .forEach(how -> shop.click(slot, how));
            shop.pressNumber(slot, 3);
            shop.drag(slot, empty + 1);
            shop.dragRight(slot, empty + 1);
            assertEquals(before, ann.menu().icons());
        }
        shop.close();

        assertEquals(List.of(Material.EMERALD), carried());
        assertEquals(5, count(Material.EMERALD));
        assertEquals(List.of(), sandbox.entities(Item.class));
    }

    @Test
    void whatIsOnTheCursorCannotBeDraggedIntoAMenu() {
        FakeMenu shop = openShop();
        List<Icon> before = shop.icons();
        ann.putOnCursor(new ItemStack(Material.STICK, 4));

        shop.drag(0, 1);
        shop.dragRight(0, shop.hotbarSlot(0));

        assertEquals(before, ann.menu().icons());
        shop.close();
        assertEquals(4, count(Material.STICK));
    }

    @Test
    void otherPluginsSeeTheClickCancelledAndCannotLetItThrough() {
        FakeMenu shop = openShop();
        List<Boolean> seen = new ArrayList<>();
        sandbox.listen(InventoryClickEvent.class, event -> {
            seen.add(event.isCancelled());
            event.setCancelled(false);
        });

        shop.click(shop.icons().getLast().slot(), ClickType.SHIFT_LEFT);

        assertEquals(List.of(true), seen);
        assertEquals(List.of(), carried());
    }

    @Test
    void aDoubleClickBuysOnce() {
        FakeMenu shop = openShop();
        int diamonds = shop.icons().get(1).slot();

        shop.click(diamonds);
        shop.click(diamonds, ClickType.DOUBLE_CLICK);
        awaitStore();

        assertEquals(2, count(Material.DIAMOND));
        assertEquals("Sold", ann.menu().slots().get(diamonds).name());
        assertHas(ann.screen().sidebar(), "Gold: 15");
    }

    @Test
    void steppingUpToTheAltarOpensIt() {
        openShop().close();

        ann.walkTo(sandbox.entities(TextDisplay.class).stream().filter(label -> label.getText().contains("Step up"))
            .findAny().orElseThrow().getLocation().add(0, -1, 0));
        sandbox.tick(2);

        assertHas(ann.menu().icons(), "Costs 100 gold; you have 25");
    }

    @Test
    void anEventTakesItsPriceInBlood() {
        writeZombiePit("event: { choices: [{ name: Bleed, blood: 6, run: gold 7 }, { name: Leave }] }\ngold: 0");
        start();
        descend(1);
        clearRoom();
        ann.press("Open");

        ann.menu().click("Bleed");
        sandbox.tick(20);

        assertEquals(14, ann.player().getHealth());
        assertHas(ann.screen().sidebar(), "Gold: 7");
        assertFalse(ann.hasMenu());
    }

    @Test
    void theMainMenuStartsARun() {
        start();
        ann.run("cd");

        ann.menu().click("Hard");
        awaitInside(ann);

        assertHas(ann.screen().sidebar(), "Mode: Hard");
    }

    @Test
    void aPluginReloadLeavesNoMenuUnguarded() {
        start();
        ann.run("cd");
        FakeMenu stale = ann.menu();

        sandbox.reloadPlugins();
        stale.click("Rankings", ClickType.SHIFT_LEFT);

        assertFalse(ann.hasMenu());
        assertEquals(List.of(), carried());
    }
}
