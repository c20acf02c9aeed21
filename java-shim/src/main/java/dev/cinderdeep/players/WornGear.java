package dev.cinderdeep.players;

import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.server.Keys;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.bukkit.NamespacedKey;
import org.bukkit.configuration.InvalidConfigurationException;
import org.bukkit.configuration.file.YamlConfiguration;
import org.bukkit.entity.Player;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.Damageable;
import org.bukkit.persistence.PersistentDataType;

/** What a player wore when an endless effect was paused. It is saved as bytes, as a string holds only 64 KiB. */
final class WornGear {
    private static final NamespacedKey KEY = Keys.ours("worn");
    private static final List<EquipmentSlot> SLOTS = List.of(EquipmentSlot.HEAD, EquipmentSlot.CHEST,
            EquipmentSlot.LEGS, EquipmentSlot.FEET, EquipmentSlot.OFF_HAND);

    private WornGear() {
    }

    static void note(Player player) {
        YamlConfiguration yaml = new YamlConfiguration();
        yaml.set("items", wornBy(player));
        player.getPersistentDataContainer().set(KEY, PersistentDataType.BYTE_ARRAY,
                yaml.saveToString().getBytes(StandardCharsets.UTF_8));
    }

    /** Whether a noted piece has come off. One that was put on since changes nothing. */
    static boolean lacksAPiece(Player player) {
        byte[] saved = player.getPersistentDataContainer().get(KEY, PersistentDataType.BYTE_ARRAY);
        if (saved == null) {
            return false;
        }
        YamlConfiguration yaml = new YamlConfiguration();
        try {
            yaml.loadFromString(new String(saved, StandardCharsets.UTF_8));
        } catch (InvalidConfigurationException e) {
            return true;
        }
        List<?> noted = yaml.getList("items");
        return noted == null || !wornBy(player).containsAll(noted);
    }

    static void forget(Player player) {
        player.getPersistentDataContainer().remove(KEY);
    }

    private static List<ItemStack> wornBy(Player player) {
        return SLOTS.stream().map(Objects.requireNonNull(player.getEquipment())::getItem)
                .filter(item -> !item.getType().isAir() && !LentItems.is(item)).map(WornGear::asNew).toList();
    }

    /** A stack that has shrunk, or a piece that Mending has repaired, is still the same. */
    private static ItemStack asNew(ItemStack item) {
        ItemStack copy = item.clone();
        copy.setAmount(1);
        if (copy.getItemMeta() instanceof Damageable meta) {
            meta.setDamage(0);
            copy.setItemMeta(meta);
        }
        return copy;
    }
}
