package dev.cinderdeep.sandbox.entity;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.engine.NotActedOut;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.ByteArrayBinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.IntBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** What plugins keep on an entity. It is saved with the entity, and only then. */
final class PersistentData implements PersistentDataContainer {
    private final Map<String, BinaryTag> values = new TreeMap<>();

    CompoundBinaryTag save() {
        return CompoundBinaryTag.from(values);
    }

    void restore(CompoundBinaryTag save) {
        save.keySet().forEach(key -> values.put(key, requireNonNull(save.get(key))));
    }

    @Override
    public <P, C> boolean has(NamespacedKey key, PersistentDataType<P, C> type) {
        return type.getComplexType().isInstance(valueOf(key));
    }

    @Override
    public <P, C> @Nullable C get(NamespacedKey key, PersistentDataType<P, C> type) {
        Object value = valueOf(key);
        if (value != null && !has(key, type)) {
            throw new IllegalArgumentException(key + " holds no " + type.getComplexType().getSimpleName());
        }
        return type.getComplexType().cast(value);
    }

    private @Nullable Object valueOf(NamespacedKey key) {
        return switch (values.get(key.toString())) {
            case StringBinaryTag text -> text.value();
            case IntBinaryTag number -> number.value();
            case ByteArrayBinaryTag bytes -> bytes.value();
            case null, default -> null;
        };
    }

    @Override
    public <P, C> void set(NamespacedKey key, PersistentDataType<P, C> type, C value) {
        values.put(key.toString(), switch (value) {
            case String text -> StringBinaryTag.stringBinaryTag(text);
            case Integer number -> IntBinaryTag.intBinaryTag(number);
            case byte[] bytes -> ByteArrayBinaryTag.byteArrayBinaryTag(bytes);
            default -> throw new NotActedOut("persistent data other than strings, integers and bytes");
        });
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
