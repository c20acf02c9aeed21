package dev.cinderdeep.service;

import dev.cinderdeep.api.ItemProvider;
import dev.cinderdeep.server.CallGuard;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Other plugins' items. One whose provider is missing or throws is an item that doesn't exist just now. */
public final class ItemProviders implements Listener {
    private static final Pattern NAME = Pattern.compile("(?!minecraft$)[a-z0-9_-]{1,32}");

    private final Map<String, Offer> offers = new ConcurrentHashMap<>();
    private final CallGuard guard;

    private record Offer(Plugin owner, ItemProvider provider) {
    }

    public ItemProviders(Plugin plugin) {
        this.guard = new CallGuard(plugin.getLogger(), "ItemProvider");
    }

    void register(Plugin owner, String name, ItemProvider provider) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    "Name a provider with 1 to 32 of a-z, 0-9, _ and -, other than minecraft. Got: " + name);
        }
        offers.merge(name, new Offer(owner, provider), (old, offer) -> {
            if (old.owner() != owner) {
                throw new IllegalArgumentException(old.owner().getName() + " provides " + name + ". Use another name");
            }
            return offer;
        });
    }

    public Optional<ItemStack> create(String name, String id) {
        Offer offer = offers.get(name);
        return offer == null ? Optional.empty() : guard.attempt(name, () -> copyOne(offer.provider().create(id)));
    }

    private static @Nullable ItemStack copyOne(@Nullable ItemStack stack) {
        if (stack == null || stack.getType().isAir()) {
            return null;
        }
        ItemStack one = stack.clone();
        one.setAmount(1);
        return one;
    }

    @EventHandler
    public void onDisable(PluginDisableEvent event) {
        offers.values().removeIf(offer -> offer.owner() == event.getPlugin());
    }
}
