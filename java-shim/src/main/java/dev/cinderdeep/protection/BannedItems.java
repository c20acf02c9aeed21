package dev.cinderdeep.protection;

import dev.cinderdeep.bridge.Effect;
import java.util.List;
import org.bukkit.Material;
import org.jspecify.annotations.Nullable;

/** The core's lists of what may not be used in the dungeon world. Until they arrive, everything is banned. */
public final class BannedItems {
    private Effect.@Nullable Bans bans;

    public void replace(Effect.Bans latest) {
        bans = latest;
    }

    boolean mayThrow(Material item) {
        return bans != null && !bans.thrownItems().contains(item.getKey().getKey());
    }

    boolean mayBuilderUseItem(Material item) {
        return bans != null && !isAmong(bans.builderItemEndings(), item);
    }

    boolean mayBuilderUseBlock(Material block) {
        return bans != null && !isAmong(bans.builderBlockEndings(), block);
    }

    private static boolean isAmong(List<String> endings, Material type) {
        return endings.stream().anyMatch(type.getKey().getKey()::endsWith);
    }
}
