package dev.cinderdeep.serverapi;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** What plugins keep on an item: strings only. No part of Bukkit. */
record ItemData(Map<String, String> values) implements PersistentDataContainer {
    @Override
    public <P, C> boolean has(NamespacedKey key, PersistentDataType<P, C> type) {
        return type.getComplexType().isInstance(values.get(key.toString()));
    }

    @Override
    public <P, C> @Nullable C get(NamespacedKey key, PersistentDataType<P, C> type) {
        String value = values.get(key.toString());
        if (value != null && !has(key, type)) {
            throw new IllegalArgumentException(key + " holds no " + type.getComplexType().getSimpleName());
        }
        return type.getComplexType().cast(value);
    }

    @Override
    public <P, C> void set(NamespacedKey key, PersistentDataType<P, C> type, C value) {
        if (!(value instanceof String text)) {
            throw new UnsupportedOperationException("The sandbox keeps only strings on an item");
        }
        values.put(key.toString(), text);
    }

    @Override
    public void remove(NamespacedKey key) {
        values.remove(key.toString());
    }

    @Override
    public Set<NamespacedKey> getKeys() {
        return values.keySet().stream().map(NamespacedKey::fromString).collect(Collectors.toSet());
    }
}
