package dev.cinderdeep.sandbox.plugin;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.ServicesManager;
import org.jspecify.annotations.Nullable;

/** What plugins offer each other. Of several providers, the first with the highest priority serves. */
public final class Services implements ServicesManager {
    private final List<Offer> offers = new CopyOnWriteArrayList<>();

    private record Offer(Class<?> service, Object provider, Plugin plugin, ServicePriority priority) {
    }

    @Override
    public <T> void register(Class<T> service, T provider, Plugin plugin, ServicePriority priority) {
        offers.add(new Offer(service, provider, plugin, priority));
    }

    @Override
    public void unregisterAll(Plugin plugin) {
        offers.removeIf(offer -> offer.plugin() == plugin);
    }

    @Override
    public <T> @Nullable T load(Class<T> service) {
        return offers.stream().filter(offer -> offer.service() == service).max(Comparator.comparing(Offer::priority))
            .map(offer -> service.cast(offer.provider())).orElse(null);
    }

    @Override
    public Collection<Class<?>> getKnownServices() {
        return offers.stream().<Class<?>>map(Offer::service).distinct().toList();
    }
}
