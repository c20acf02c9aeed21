package dev.cinderdeep.hooks;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.Server;
import org.jspecify.annotations.Nullable;

/**
 * Fills in the placeholders that the core marked as an owner's. Each is looked up alone and its value is never read
 * again, so nothing that a player named or typed is taken for one.
 */
public record Placeholders(Server server, Events events, PlaceholderApi source) {
    private static final char MARK = '\u0002';
    private static final Pattern MARKED = Pattern.compile(MARK + "(%[^%" + MARK + "]+%)?");
    /** No space, quote, bracket or selector, and no option: only a number may begin with a minus. */
    private static final Pattern PLAIN_WORD = Pattern.compile("-[0-9.]+|(?!-)[\\p{L}\\p{N}_.:+-]+");
    private static final int LONGEST_VALUE = 256;

    /** One with no value stays as it was written. */
    public String inText(@Nullable UUID player, String text) {
        return fill(text, placeholder -> valueOf(player, placeholder).map(Placeholders::shorten).orElse(placeholder));
    }

    /** Empty unless each has a value that is one plain word. */
    public Optional<String> inCommand(UUID player, String command) {
        List<String> unfit = new ArrayList<>();
        String line = fill(command, placeholder -> {
            String value = valueOf(player, placeholder).orElse("");
            if (value.length() > LONGEST_VALUE || !PLAIN_WORD.matcher(value).matches()) {
                unfit.add(placeholder);
            }
            return value;
        });
        return unfit.isEmpty() ? Optional.of(line) : Optional.empty();
    }

    public void lookUp(Effect.LookUp lookUp) {
        if (server.getPlayer(lookUp.player()) == null) {
            return;
        }
        Map<String, String> values = new HashMap<>();
        for (String placeholder : lookUp.placeholders()) {
            valueOf(lookUp.player(), placeholder).ifPresent(value -> values.put(placeholder, shorten(value)));
        }
        events.add(new Event.LookedUp(lookUp.player(), values));
    }

    private Optional<String> valueOf(@Nullable UUID player, String placeholder) {
        return Optional.ofNullable(player).map(server::getPlayer).flatMap(found -> source.valueOf(found, placeholder));
    }

    private static String fill(String text, UnaryOperator<String> values) {
        return text.indexOf(MARK) < 0 ? text : MARKED.matcher(text).replaceAll(
                found -> found.group(1) == null ? "" : Matcher.quoteReplacement(values.apply(found.group(1))));
    }

    private static String shorten(String value) {
        return value.substring(0, Math.min(value.length(), LONGEST_VALUE));
    }
}
