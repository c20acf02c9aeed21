package me.clip.placeholderapi;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.OfflinePlayer;

public final class PlaceholderAPI {
    private static final Pattern PLACEHOLDER = Pattern.compile("%([^%_ ]+)_([^%]*)%");

    private PlaceholderAPI() {
    }

    /** One pass. An unknown placeholder stays, and what an expansion throws reaches the caller. */
    public static String setPlaceholders(OfflinePlayer player, String text) {
        Map<String, PlaceholderExpansion> expansions = PlaceholderAPIPlugin.getInstance().expansions();
        return PLACEHOLDER.matcher(text).replaceAll(found -> {
            PlaceholderExpansion expansion = expansions.get(found.group(1).toLowerCase(Locale.ROOT));
            String value = expansion == null ? null : expansion.onRequest(player, found.group(2));
            return Matcher.quoteReplacement(value == null ? found.group() : value);
        });
    }
}
