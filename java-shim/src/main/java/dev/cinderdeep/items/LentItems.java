package dev.cinderdeep.items;

import dev.cinderdeep.server.Keys;
import java.util.List;
import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.CrossbowMeta;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** The mark of an item that a run has lent. It is saved with the item, and keeps it from stacking with any other. */
public final class LentItems {
    private static final NamespacedKey KEY = Keys.ours("loan");

    private LentItems() {
    }

    public static void mark(ItemMeta meta, String loan) {
        meta.getPersistentDataContainer().set(KEY, PersistentDataType.STRING, loan);
    }

    /** Null for a player's own item. */
    public static @Nullable String loanOf(@Nullable ItemStack item) {
        ItemMeta meta = item != null && item.hasItemMeta() ? item.getItemMeta() : null;
        return meta == null ? null : meta.getPersistentDataContainer().get(KEY, PersistentDataType.STRING);
    }

    public static boolean is(@Nullable ItemStack item) {
        return loanOf(item) != null;
    }

    public static void takeAll(Player player) {
        for (CarriedSlot slot : CarriedSlot.allOf(player)) {
            if (is(slot.item())) {
                take(slot);
            } else if (loadOf(slot.item()).stream().anyMatch(LentItems::is)) {
                unload(slot);
            }
        }
    }

    /** A lent crossbow leaves behind the player's own arrow that it was loaded with. */
    public static void take(CarriedSlot slot) {
        slot.set(loadOf(slot.item()).stream().filter(arrow -> !is(arrow)).findFirst().orElse(null));
    }

    private static List<ItemStack> loadOf(ItemStack item) {
        return item.getType() == Material.CROSSBOW && item.getItemMeta() instanceof CrossbowMeta crossbow
                ? crossbow.getChargedProjectiles() : List.of();
    }

    private static void unload(CarriedSlot slot) {
        ItemStack crossbow = slot.item().clone();
        CrossbowMeta meta = (CrossbowMeta) Objects.requireNonNull(crossbow.getItemMeta());
        meta.setChargedProjectiles(null);
        crossbow.setItemMeta(meta);
        slot.set(crossbow);
    }
}
