package dev.cinderdeep.sandbox.window;

import dev.cinderdeep.sandbox.item.Items;
import java.util.Comparator;
import java.util.List;
import net.minestom.server.item.ItemStack;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;
import org.bukkit.GameMode;
import org.bukkit.event.inventory.ClickType;

/** What a click does to the items, once no listener has cancelled it. */
record Moves(Window window) {
    static final int OUTSIDE = -999;

    void apply(ClickType click, int raw, int button) {
        if (raw < 0) {
            if (raw == OUTSIDE && (click == ClickType.LEFT || click == ClickType.RIGHT)) {
                dropFromCursor(click == ClickType.LEFT ? window.cursor().amount() : 1);
            }
            return;
        }
        Slot slot = window.slots().get(raw);
        switch (click) {
            case LEFT, RIGHT -> pickUpOrPlace(slot, click == ClickType.LEFT);
            case SHIFT_LEFT, SHIFT_RIGHT -> slot.set(spread(slot.item(), window.across(raw)));
            case NUMBER_KEY -> swap(slot, button);
            case SWAP_OFFHAND -> swap(slot, PlayerInventoryUtils.OFFHAND_SLOT);
            case DROP, CONTROL_DROP -> {
                if (window.cursor().isAir()) {
                    drop(slot.take(click == ClickType.DROP ? 1 : Integer.MAX_VALUE));
                }
            }
            case DOUBLE_CLICK -> {
                if (slot.item().isAir() && !window.cursor().isAir()) {
                    gather();
                }
            }
            case MIDDLE -> {
                if (window.getPlayer().getGameMode() == GameMode.CREATIVE && window.cursor().isAir()) {
                    window.setCursor(slot.item().withAmount(slot.item().maxStackSize()));
                }
            }
            case UNKNOWN -> {
            }
        }
    }

    void dropFromCursor(int amount) {
        ItemStack carried = window.cursor();
        window.setCursor(carried.consume(amount));
        drop(carried.withAmount(amount));
    }

    private void pickUpOrPlace(Slot slot, boolean whole) {
        ItemStack carried = window.cursor();
        if (carried.isAir()) {
            window.setCursor(slot.take(whole ? Integer.MAX_VALUE : Math.ceilDiv(slot.item().amount(), 2)));
        } else if (slot.stacksWith(carried)) {
            window.setCursor(slot.insert(carried, whole ? carried.amount() : 1));
        } else if (carried.amount() <= slot.capacity(carried)) {
            window.setCursor(slot.item());
            slot.set(carried);
        }
    }

    private void swap(Slot slot, int ownIndex) {
        Slot key = new Slot(window.getPlayer().body().getInventory(), ownIndex);
        ItemStack incoming = key.item();
        if (incoming.isAir() || incoming.amount() <= slot.capacity(incoming)) {
            key.set(slot.item());
            slot.set(incoming);
        } else if (slot.item().isAir()) {
            key.set(slot.insert(incoming, incoming.amount()));
        }
    }

    /** Tops up stacks before it fills empty slots. Returns what is left. */
    private static ItemStack spread(ItemStack stack, List<Slot> targets) {
        ItemStack left = stack;
        for (Slot target : targets.stream().sorted(Comparator.comparing(slot -> slot.item().isAir())).toList()) {
            left = target.insert(left, left.amount());
        }
        return left;
    }

    /** Takes from both inventories, and breaks full stacks last. */
    private void gather() {
        ItemStack kind = window.cursor();
        List<Slot> sources = window.slots().stream().filter(slot -> slot.item().isSimilar(kind))
            .sorted(Comparator.comparing(slot -> slot.item().amount() == kind.maxStackSize())).toList();
        for (Slot source : sources) {
            int carried = window.cursor().amount();
            if (carried < kind.maxStackSize()) {
                window.setCursor(kind.withAmount(carried + source.take(kind.maxStackSize() - carried).amount()));
            }
        }
    }

    private void drop(ItemStack item) {
        if (!item.isAir()) {
            window.getPlayer().drop(Items.toBukkit(item));
        }
    }
}
