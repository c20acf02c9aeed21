package dev.cinderdeep.sandbox.window;

import dev.cinderdeep.sandbox.item.CraftingGrid;
import dev.cinderdeep.sandbox.item.Items;
import dev.cinderdeep.sandbox.item.SandboxChest;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minestom.server.inventory.AbstractInventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.packet.server.play.WindowItemsPacket;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.jspecify.annotations.Nullable;

/** What a player has open, with its slots by raw number. With no chest open it is their own inventory, number 0. */
record Window(int id, SandboxPlayer getPlayer, Inventory getTopInventory, List<Slot> slots) implements InventoryView {
    private static final int HOTBAR = 9;
    private static final int STORAGE = 36;
    private static final int OWN_FIRST_ARMOUR = 5;
    private static final int OWN_FIRST_STORAGE = 9;
    private static final int OWN_FIRST_HOTBAR = 36;
    private static final int OWN_OFF_HAND = 45;

    static Window own(SandboxPlayer player) {
        AbstractInventory own = player.body().getInventory();
        return new Window(0, player, new CraftingGrid(player, own), IntStream.range(0, own.getSize())
            .mapToObj(raw -> new Slot(own, PlayerInventoryUtils.convertWindow0SlotToMinestomSlot(raw))).toList());
    }

    static Window onto(SandboxChest chest, int id, SandboxPlayer player) {
        Stream<Slot> top = IntStream.range(0, chest.getSize()).mapToObj(index -> new Slot(chest.slots(), index));
        Stream<Slot> bottom = IntStream.range(0, STORAGE)
            .mapToObj(index -> new Slot(player.body().getInventory(), (index + HOTBAR) % STORAGE));
        return new Window(id, player, chest, Stream.concat(top, bottom).toList());
    }

    @Override
    public org.bukkit.inventory.@Nullable ItemStack getItem(int raw) {
        return raw < 0 ? null : Items.mirror(slots.get(raw)::item, slots.get(raw)::set);
    }

    boolean isChest() {
        return id != 0;
    }

    ItemStack cursor() {
        return getPlayer.body().getInventory().getCursorItem();
    }

    void setCursor(ItemStack item) {
        getPlayer.body().getInventory().setCursorItem(item, false);
    }

    WindowItemsPacket contents() {
        return new WindowItemsPacket(id, 0, slots.stream().map(Slot::item).toList(), cursor());
    }

    /** Where a shift-click on this slot sends its stack, in order of preference. */
    List<Slot> across(int raw) {
        if (isChest()) {
            int size = getTopInventory.getSize();
            return raw < size ? slots.subList(size, slots.size()).reversed() : slots.subList(0, size);
        }
        if (raw < OWN_FIRST_STORAGE) {
            return slots.subList(OWN_FIRST_STORAGE, OWN_OFF_HAND);
        }
        List<Slot> worn = slots.subList(OWN_FIRST_ARMOUR, OWN_FIRST_STORAGE).stream()
            .filter(slot -> slot.item().isAir() && slot.wears(slots.get(raw).item())).toList();
        if (!worn.isEmpty()) {
            return worn;
        }
        return raw < OWN_FIRST_HOTBAR ? slots.subList(OWN_FIRST_HOTBAR, OWN_OFF_HAND)
            : slots.subList(OWN_FIRST_STORAGE, raw == OWN_OFF_HAND ? OWN_OFF_HAND : OWN_FIRST_HOTBAR);
    }
}
