package org.bukkit;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

public final class NamespacedKey {
    private static final Pattern SYNTAX = Pattern.compile("(?:([a-z0-9._-]+)?:)?([a-z0-9/._-]+)");

    private final String namespace;
    private final String key;

    private NamespacedKey(String namespace, String key) {
        this.namespace = namespace;
        this.key = key;
    }

    public static NamespacedKey minecraft(String key) {
        NamespacedKey parsed = fromString("minecraft:" + key);
        if (parsed == null) {
            throw new IllegalArgumentException("Invalid key. Must be [a-z0-9/._-]: " + key);
        }
        return parsed;
    }

    public static @Nullable NamespacedKey fromString(String text) {
        Matcher parts = SYNTAX.matcher(text);
        return parts.matches()
            ? new NamespacedKey(Objects.requireNonNullElse(parts.group(1), "minecraft"), parts.group(2)) : null;
    }

    public String getKey() {
        return key;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NamespacedKey that && namespace.equals(that.namespace) && key.equals(that.key);
    }

    @Override
    public int hashCode() {
        return 31 * namespace.hashCode() + key.hashCode();
    }

    @Override
    public String toString() {
        return namespace + ":" + key;
    }
}
