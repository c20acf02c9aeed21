package org.example.neighbours;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.inventory.ItemStack;

/** Saves an inventory at a quit or a shutdown, and logs it. Puts it back two seconds after the next join. */
public final class HuskSync extends StandIn {
    private final Map<UUID, ItemStack[]> saved = new HashMap<>();

    @EventHandler(priority = EventPriority.LOWEST)
    public void onQuit(PlayerQuitEvent event) {
        save(event.getPlayer());
    }

    @Override
    public void onDisable() {
        getServer().getOnlinePlayers().forEach(this::save);
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        Player player = event.getPlayer();
        ItemStack[] items = saved.remove(player.getUniqueId());
        if (items != null) {
            later(40, () -> IntStream.range(0, items.length)
                .forEach(slot -> player.getInventory().setItem(slot, items[slot])));
        }
    }

    private void save(Player player) {
        ItemStack[] items = player.getInventory().getContents();
        saved.put(player.getUniqueId(), items);
        getLogger().info("Saved " + Arrays.stream(items).filter(Objects::nonNull).map(ItemStack::getType).toList());
    }
}
