package dev.cinderdeep.sandbox.window;

import net.minestom.server.component.DataComponents;
import net.minestom.server.inventory.AbstractInventory;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.Equippable;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;

/** One slot of a window. */
record Slot(AbstractInventory inventory, int index) {
    ItemStack item() {
        return inventory.getItemStack(index);
    }

    void set(ItemStack item) {
        inventory.setItemStack(index, item);
    }

    /** The most of this item that the slot holds when empty. */
    int capacity(ItemStack item) {
        if (inventory instanceof PlayerInventory && index >= PlayerInventoryUtils.HELMET_SLOT
            && index <= PlayerInventoryUtils.BOOTS_SLOT) {
            return wears(item) ? 1 : 0;
        }
        boolean result = inventory instanceof PlayerInventory && index == PlayerInventoryUtils.CRAFT_RESULT;
        return result ? 0 : item.maxStackSize();
    }

    boolean wears(ItemStack item) {
        Equippable wearable = item.get(DataComponents.EQUIPPABLE);
        return wearable != null && wearable.slot().armorSlot() == index;
    }

    boolean stacksWith(ItemStack item) {
        return capacity(item) > 0 && (item().isAir() || item().isSimilar(item));
    }

    /** Takes in up to {@code most} of the stack, and returns the rest. */
    ItemStack insert(ItemStack stack, int most) {
        int held = item().isAir() ? 0 : item().amount();
        int moved = Math.min(Math.min(most, stack.amount()), capacity(stack) - held);
        if (stack.isAir() || !stacksWith(stack) || moved <= 0) {
            return stack;
        }
        set(stack.withAmount(held + moved));
        return stack.consume(moved);
    }

    ItemStack take(int most) {
        ItemStack taken = item().withAmount(Math.min(most, item().amount()));
        set(item().consume(taken.amount()));
        return taken;
    }
}
