package dev.cinderdeep.items;

import dev.cinderdeep.server.Keys;
import dev.cinderdeep.server.Steps;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;

/**
 * Keeps items that may not be dropped and don't fit, until there is room. They live in the player's persistent data,
 * saved in one file with the inventory, so a crash neither loses nor doubles them. They are bytes, as a saved
 * string ends at 64 KiB, which a box of books can pass.
 */
public final class OverflowItems {
    private static final NamespacedKey KEY = Keys.ours("pocket");
    private static final int TICKS_BETWEEN_TRIES = 20;

    private final Plugin plugin;
    private final Set<UUID> owed = new HashSet<>();
    private long ticks;

    public OverflowItems(Plugin plugin) {
        this.plugin = plugin;
    }

    public void keep(Player player, ItemStack item) {
        List<ItemStack> items = read(player);
        items.add(item);
        write(player, items);
        notice(player);
    }

    public void notice(Player player) {
        if (player.getPersistentDataContainer().has(KEY, PersistentDataType.BYTE_ARRAY)) {
            owed.add(player.getUniqueId());
        }
    }

    public void tick() {
        if (++ticks % TICKS_BETWEEN_TRIES != 0) {
            return;
        }
        for (UUID id : List.copyOf(owed)) {
            Player player = plugin.getServer().getPlayer(id);
            if (player == null) {
                owed.remove(id);
            } else if (!player.isDead() && player.getInventory().firstEmpty() >= 0) {
                owed.remove(id);
                Steps.attempt(plugin, () -> giveBack(player));
            }
        }
    }

    private void giveBack(Player player) {
        write(player, List.copyOf(player.getInventory().addItem(read(player).toArray(ItemStack[]::new)).values()));
        notice(player);
    }

    private static List<ItemStack> read(Player player) {
        byte[] saved = player.getPersistentDataContainer().get(KEY, PersistentDataType.BYTE_ARRAY);
        return new ArrayList<>(saved == null ? List.of() : Items.read(new String(saved, StandardCharsets.UTF_8)));
    }

    private static void write(Player player, List<ItemStack> items) {
        if (items.isEmpty()) {
            player.getPersistentDataContainer().remove(KEY);
        } else {
            player.getPersistentDataContainer().set(KEY, PersistentDataType.BYTE_ARRAY,
                    Items.write(items).getBytes(StandardCharsets.UTF_8));
        }
    }
}
