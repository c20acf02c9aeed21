package dev.cinderdeep.items;

import dev.cinderdeep.server.Keys;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** The item with which a builder sets a room's markers. No one keeps it. */
public final class MarkerTool {
    private static final NamespacedKey KEY = Keys.ours("tool");

    private MarkerTool() {
    }

    public static boolean is(@Nullable ItemStack item) {
        ItemMeta meta = item != null && item.getType() == Material.BLAZE_ROD ? item.getItemMeta() : null;
        return meta != null && meta.getPersistentDataContainer().has(KEY, PersistentDataType.STRING);
    }

    /** Only into an empty slot. With none, the commands do the same work. */
    public static void give(Player player, String name, List<String> lore) {
        PlayerInventory inventory = player.getInventory();
        if (inventory.firstEmpty() < 0 || is(player.getItemOnCursor())
                || Arrays.stream(inventory.getContents()).anyMatch(MarkerTool::is)) {
            return;
        }
        ItemStack tool = new ItemStack(Material.BLAZE_ROD);
        ItemMeta meta = Objects.requireNonNull(tool.getItemMeta());
        meta.setDisplayName(name);
        meta.setLore(lore);
        meta.getPersistentDataContainer().set(KEY, PersistentDataType.STRING, "marker");
        tool.setItemMeta(meta);
        inventory.setItem(inventory.firstEmpty(), tool);
    }

    /** Every one, as creative mode copies items. */
    public static void take(Player player) {
        ItemStack[] slots = player.getInventory().getContents();
        for (int slot = 0; slot < slots.length; slot++) {
            if (is(slots[slot])) {
                player.getInventory().setItem(slot, null);
            }
        }
    }
}
