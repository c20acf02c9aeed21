package dev.cinderdeep.sandbox.entity;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.engine.NotActedOut;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** What plugins keep on an entity. It is saved with the entity, and only then. */
final class PersistentData implements PersistentDataContainer {
    private final Map<String, String> values = new TreeMap<>();

    CompoundBinaryTag save() {
        CompoundBinaryTag.Builder save = CompoundBinaryTag.builder();
        values.forEach(save::putString);
        return save.build();
    }

    void restore(CompoundBinaryTag save) {
        save.keySet().forEach(key -> values.put(key, save.getString(key)));
    }

    @Override
    public <P, C> boolean has(NamespacedKey key, PersistentDataType<P, C> type) {
        return get(key, type) != null;
    }

    @Override
    public <P, C> @Nullable C get(NamespacedKey key, PersistentDataType<P, C> type) {
        requireString(type);
        return type.getComplexType().cast(values.get(key.toString()));
    }

    @Override
    public <P, C> void set(NamespacedKey key, PersistentDataType<P, C> type, C value) {
        requireString(type);
        values.put(key.toString(), (String) requireNonNull(value));
    }

    @Override
    public void remove(NamespacedKey key) {
        values.remove(key.toString());
    }

    @Override
    public Set<NamespacedKey> getKeys() {
        return values.keySet().stream().map(NamespacedKey::fromString).collect(Collectors.toSet());
    }

    private static void requireString(PersistentDataType<?, ?> type) {
        if (type != PersistentDataType.STRING) {
            throw new NotActedOut("persistent data other than strings");
        }
    }
}
