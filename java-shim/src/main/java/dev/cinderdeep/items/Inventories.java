package dev.cinderdeep.items;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;

/** What a player carries. */
public final class Inventories {
    private Inventories() {
    }

    /** How many more of this item the player's inventory takes. */
    public static int roomFor(ItemStack item, Player player) {
        int room = 0;
        for (ItemStack slot : player.getInventory().getStorageContents()) {
            if (slot == null || slot.getType().isAir()) {
                room += item.getMaxStackSize();
            } else if (slot.isSimilar(item)) {
                room += Math.max(0, slot.getMaxStackSize() - slot.getAmount());
            }
        }
        return room;
    }

    /** Brings back what is on the cursor and in the crafting grid. What doesn't fit is dropped, with its event. */
    public static void putAway(Player player) {
        // The first may only close a chest, and leave the player's own window as it is.
        player.closeInventory();
        player.closeInventory();
    }

    /** Copies, as the server's own stacks change with the inventory. */
    public static List<Optional<ItemStack>> copy(Player player) {
        return Arrays.stream(player.getInventory().getContents())
                .map(slot -> Optional.ofNullable(slot).map(ItemStack::clone)).toList();
    }
}
