package dev.cinderdeep.server;

import java.util.Objects;
import java.util.Optional;
import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;

/** The names of our own data and modifiers, and of the server's things. */
public final class Keys {
    private Keys() {
    }

    public static NamespacedKey ours(String name) {
        return of("cinderdeep:" + name);
    }

    public static NamespacedKey of(String key) {
        return Objects.requireNonNull(NamespacedKey.fromString(key));
    }

    /** Empty when this server has no such thing. */
    public static <T extends Keyed> Optional<T> lookUp(Registry<T> registry, String name) {
        return Optional.ofNullable(NamespacedKey.fromString(name)).map(registry::get);
    }

    /** A datapack's entries keep their namespace. */
    public static String nameOf(Keyed entry) {
        String key = entry.getKey().toString();
        return key.startsWith("minecraft:") ? entry.getKey().getKey() : key;
    }
}
