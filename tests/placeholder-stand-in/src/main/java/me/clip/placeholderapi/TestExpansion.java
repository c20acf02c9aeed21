package me.clip.placeholderapi;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.OfflinePlayer;

/** Some other plugin's placeholders: those that were set, %test_uuid%, and %test_broken%, which throws. */
final class TestExpansion extends PlaceholderExpansion {
    final Map<String, String> values = new ConcurrentHashMap<>();

    @Override
    public String getIdentifier() {
        return "test";
    }

    @Override
    public String getAuthor() {
        return "tests";
    }

    @Override
    public String getVersion() {
        return "1";
    }

    @Override
    public boolean persist() {
        return true;
    }

    @Override
    public String onRequest(OfflinePlayer player, String name) {
        return switch (name) {
            case "broken" -> throw new IllegalStateException("This placeholder is broken");
            case "uuid" -> player.getUniqueId().toString();
            default -> values.get(name);
        };
    }
}
