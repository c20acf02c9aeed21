package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.hooks.PlaceholderApi;
import dev.cinderdeep.server.Keys;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** Goes round the players once a second, and reports those of whom there is news. */
final class PlayerTracker {
    private static final int ROUND_TICKS = 20;
    private static final int LONGEST_VALUE = 256;
    private static final String EXEMPT = "cinderdeep.scaling.exempt";
    private static final NamespacedKey HIGHEST_LEVEL = Keys.ours("highest_level");

    private final Events events;
    private final PlaceholderApi placeholders;
    private final RoundRobin<Report> reports = new RoundRobin<>(ROUND_TICKS);
    private @Nullable String placeholder;

    private record Figures(boolean counts, int level, int highestLevel, @Nullable String value) { }

    private record Report(Player player, ReportedPosition where, Figures figures) { }

    PlayerTracker(Events events, PlaceholderApi placeholders) {
        this.events = events;
        this.placeholders = placeholders;
    }

    /** Forgets everyone, so each is reported at the next look. */
    void reset(@Nullable String wanted) {
        placeholder = wanted;
        reports.takeAll();
    }

    void forget(UUID player) {
        reports.remove(player);
    }

    void tick() {
        reports.nextShift().forEach(report -> lookAt(report.player));
    }

    void lookAt(Player player) {
        UUID id = player.getUniqueId();
        // An earlier login of the same player counts as online too.
        if (player.getServer().getPlayer(id) != player) {
            return;
        }
        Report last = reports.get(id);
        ReportedPosition where = ReportedPosition.of(player);
        Figures now = new Figures(counts(player), player.getLevel(), raiseHighestLevel(player), valueOf(player));
        if (last == null || !now.equals(last.figures) || where.isFarFrom(last.where)) {
            reports.put(id, new Report(player, where, now));
            events.add(new Event.Wandered(id,
                    new Event.Wanderer(where.world(), where.at(), now.counts, now.level, now.highestLevel, now.value)));
        }
    }

    private static boolean counts(Player player) {
        GameMode mode = player.getGameMode();
        return (mode == GameMode.SURVIVAL || mode == GameMode.ADVENTURE) && !player.hasPermission(EXEMPT);
    }

    private static int raiseHighestLevel(Player player) {
        PersistentDataContainer data = player.getPersistentDataContainer();
        int kept = data.has(HIGHEST_LEVEL, PersistentDataType.INTEGER)
                ? Objects.requireNonNull(data.get(HIGHEST_LEVEL, PersistentDataType.INTEGER)) : 0;
        if (player.getLevel() > kept) {
            data.set(HIGHEST_LEVEL, PersistentDataType.INTEGER, player.getLevel());
        }
        return Math.max(kept, player.getLevel());
    }

    private @Nullable String valueOf(Player player) {
        return placeholder == null ? null
                : placeholders.valueOf(player, placeholder).filter(it -> it.length() <= LONGEST_VALUE).orElse(null);
    }
}
