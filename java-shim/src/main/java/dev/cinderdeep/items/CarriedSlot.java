package dev.cinderdeep.items;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.entity.Player;
import org.bukkit.inventory.CraftingInventory;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/**
 * A place where a player has an item, and what was there when it was read.
 *
 * @param writer puts something else there, or with null, nothing
 */
public record CarriedSlot(ItemStack item, Consumer<@Nullable ItemStack> writer) {
    /** Those that aren't empty: of the inventory, then the crafting grid, then the cursor. */
    public static List<CarriedSlot> allOf(Player player) {
        List<CarriedSlot> slots = new ArrayList<>();
        collect(player.getInventory(), 0, slots);
        if (player.getOpenInventory().getTopInventory() instanceof CraftingInventory grid) {
            // The first is the result, which is no one's yet.
            collect(grid, 1, slots);
        }
        ItemStack cursor = player.getItemOnCursor();
        if (!cursor.getType().isAir()) {
            slots.add(new CarriedSlot(cursor, player::setItemOnCursor));
        }
        return slots;
    }

    private static void collect(Inventory inventory, int first, List<CarriedSlot> slots) {
        ItemStack[] contents = inventory.getContents();
        for (int slot = first; slot < contents.length; slot++) {
            int index = slot;
            ItemStack item = contents[slot];
            if (item != null && !item.getType().isAir()) {
                slots.add(new CarriedSlot(item, next -> inventory.setItem(index, next)));
            }
        }
    }

    public void set(@Nullable ItemStack next) {
        writer.accept(next);
    }
}
