package dev.cinderdeep.items;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.service.ItemProviders;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.bukkit.configuration.InvalidConfigurationException;
import org.bukkit.configuration.file.YamlConfiguration;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.jspecify.annotations.Nullable;

/** Items as they cross the wire and lie in a player's data. Bukkit's YAML keeps all that any item plugin adds. */
public final class Items {
    private static final String KEY = "items";

    private final ItemProviders providers;

    public Items(ItemProviders providers) {
        this.providers = providers;
    }

    /** One of the item. Empty when this server has no such thing. */
    public Optional<ItemStack> create(Effect.Item item) {
        String saved = item.saved();
        if (saved != null) {
            try {
                return read(saved).stream().findFirst().filter(one -> !one.getType().isAir());
            } catch (RuntimeException e) {
                // Saved by a later version of the server, perhaps. A parcel of it goes on waiting.
                return Optional.empty();
            }
        }
        String[] parts = item.id().split(":", 2);
        if (parts.length == 2 && !parts[0].equals("minecraft")) {
            return providers.create(parts[0], parts[1]);
        }
        return DesignedItems.create(item.id(), item.design());
    }

    /** Tells the stacks that count as this item. Empty when this server has no such thing. */
    public Optional<Predicate<@Nullable ItemStack>> matcher(Effect.Item item) {
        Effect.Design design = item.design();
        if (design != null) {
            return Optional.of(stack -> DesignedItems.isOwn(stack, design));
        }
        return create(item).map(one -> one::isSimilar);
    }

    public static Effect.Item describe(ItemStack stack) {
        ItemStack one = stack.clone();
        one.setAmount(1);
        return new Effect.Item(stack.getType().getKey().getKey(), write(List.of(one)), nameOf(one), stack.getAmount(),
                null);
    }

    /** Empty when it has none of its own. */
    private static String nameOf(ItemStack item) {
        ItemMeta meta = item.getItemMeta();
        return meta != null && meta.hasDisplayName() ? meta.getDisplayName().replaceAll("§.", "") : "";
    }

    static String write(List<ItemStack> items) {
        YamlConfiguration yaml = new YamlConfiguration();
        yaml.set(KEY, items);
        return yaml.saveToString();
    }

    static List<ItemStack> read(String saved) {
        YamlConfiguration yaml = new YamlConfiguration();
        try {
            yaml.loadFromString(saved);
        } catch (InvalidConfigurationException e) {
            throw new IllegalStateException(e);
        }
        return Objects.requireNonNull(yaml.getList(KEY)).stream().map(ItemStack.class::cast).toList();
    }
}
