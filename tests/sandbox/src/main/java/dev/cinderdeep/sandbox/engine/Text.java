package dev.cinderdeep.sandbox.engine;

import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.legacy.LegacyComponentSerializer;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.jspecify.annotations.Nullable;

/** Converts between Bukkit's strings with section signs and the protocol's components. */
public final class Text {
    private static final LegacyComponentSerializer LEGACY =
        LegacyComponentSerializer.builder().hexColors().useUnusualXRepeatedCharacterHexFormat().build();

    private Text() {
    }

    public static Component parse(@Nullable String legacy) {
        return legacy == null ? Component.empty() : LEGACY.deserialize(legacy);
    }

    public static String plain(Component text) {
        return PlainTextComponentSerializer.plainText().serialize(text);
    }

    public static String plain(String legacy) {
        return plain(parse(legacy));
    }
}
