package dev.cinderdeep.players;

import dev.cinderdeep.server.Keys;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** An item that tells one inventory from another, however alike they are. No one keeps it. */
public final class InventoryProbe {
    private static final NamespacedKey KEY = Keys.ours("probe");
    /** Worthless, and in no recipe that holding it would unlock. */
    private static final Material TYPE = Material.DEAD_BUSH;
    private static final int HOTBAR_SLOTS = 9;

    private InventoryProbe() {
    }

    /** Out of the hand's reach. Returns its id, or null when there is no room. */
    static @Nullable String plant(Player player) {
        ItemStack[] slots = player.getInventory().getStorageContents();
        for (int slot = slots.length - 1; slot >= HOTBAR_SLOTS; slot--) {
            ItemStack present = slots[slot];
            if (present == null || present.getType().isAir()) {
                ItemStack probe = create();
                player.getInventory().setItem(slot, probe);
                return idOf(probe);
            }
        }
        return null;
    }

    /** Plants and finds one in an inventory that is no one's. */
    static void warmUp(Server server) {
        Inventory scratch = server.createInventory(null, HOTBAR_SLOTS, "");
        scratch.setItem(0, create());
        is(scratch.getItem(0));
    }

    /** Each is unlike all others, as the other inventory may hold an earlier one. */
    private static ItemStack create() {
        ItemStack probe = new ItemStack(TYPE);
        ItemMeta meta = Objects.requireNonNull(probe.getItemMeta());
        meta.setDisplayName("Cinderdeep");
        meta.getPersistentDataContainer().set(KEY, PersistentDataType.STRING, UUID.randomUUID().toString());
        probe.setItemMeta(meta);
        return probe;
    }

    static boolean is(@Nullable ItemStack item) {
        return idOf(item) != null;
    }

    /** Null for any other item. */
    static @Nullable String idOf(@Nullable ItemStack item) {
        ItemMeta meta = item != null && item.getType() == TYPE ? item.getItemMeta() : null;
        return meta == null ? null : meta.getPersistentDataContainer().get(KEY, PersistentDataType.STRING);
    }

    public static void takeAll(Player player) {
        ItemStack[] slots = player.getInventory().getContents();
        for (int slot = 0; slot < slots.length; slot++) {
            if (is(slots[slot])) {
                player.getInventory().setItem(slot, null);
            }
        }
    }
}
