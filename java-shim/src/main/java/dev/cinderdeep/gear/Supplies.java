package dev.cinderdeep.gear;

import dev.cinderdeep.bridge.Effect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** The core's lists of what synced gear limits. */
public final class Supplies {
    private final Map<String, Effect.Supply> byItem = new HashMap<>();
    private List<String> pausedEffects = List.of();

    public void replace(Effect.Bans bans) {
        byItem.clear();
        bans.goldenApples().forEach(id -> byItem.put(id, Effect.Supply.GOLDEN_APPLE));
        bans.potions().forEach(id -> byItem.put(id, Effect.Supply.POTION));
        pausedEffects = bans.pausedEffects();
    }

    /** Null for an item that isn't limited. */
    Effect.@Nullable Supply of(ItemStack item) {
        return byItem.get(item.getType().getKey().getKey());
    }

    List<String> pausedEffects() {
        return pausedEffects;
    }
}
