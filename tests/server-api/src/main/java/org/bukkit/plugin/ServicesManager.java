package org.bukkit.plugin;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

public interface ServicesManager {
    <T> void register(Class<T> service, T provider, Plugin plugin, ServicePriority priority);

    void unregisterAll(Plugin plugin);

    <T> @Nullable T load(Class<T> service);

    Collection<Class<?>> getKnownServices();
}
