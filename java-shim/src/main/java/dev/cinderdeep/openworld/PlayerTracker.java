package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.hooks.PlaceholderApi;
import dev.cinderdeep.server.Keys;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;

/** Goes round the players once a second, and reports those of whom there is news. */
final class PlayerTracker {
    private static final int ROUND_TICKS = 20;
    private static final int CLOCK_TICKS_WORTH_TELLING = 100;
    private static final int LONGEST_VALUE = 256;
    private static final String EXEMPT = "cinderdeep.scaling.exempt";
    private static final NamespacedKey HIGHEST_LEVEL = Keys.ours("highest_level");

    private final Events events;
    private final PlaceholderApi placeholders;
    private final RoundRobin<Report> reports = new RoundRobin<>(ROUND_TICKS);
    private final SiteReader sites;
    private List<String> wanted = List.of();

    private record Report(Player player, ReportedPosition where, Event.Wanderer wanderer) { }

    PlayerTracker(Events events, PlaceholderApi placeholders, SiteReader sites) {
        this.events = events;
        this.placeholders = placeholders;
        this.sites = sites;
    }

    /** Forgets everyone, so each is reported at the next look. */
    void reset(List<String> wantedPlaceholders) {
        wanted = wantedPlaceholders;
        reports.takeAll();
    }

    void forget(UUID player) {
        reports.remove(player);
    }

    void tick() {
        reports.nextShift().forEach(report -> lookAt(report.player));
    }

    /** Returns whether they are still online. */
    boolean lookAt(Player player) {
        UUID id = player.getUniqueId();
        // An earlier login of the same player counts as online too.
        if (player.getServer().getPlayer(id) != player) {
            return false;
        }
        Report last = reports.get(id);
        ReportedPosition where = ReportedPosition.of(player);
        Event.Wanderer now = new Event.Wanderer(sites.of(player), counts(player), player.getLevel(),
                raiseHighestLevel(player), valuesOf(player));
        if (last == null || where.isFarFrom(last.where) || isNews(now, last.wanderer)) {
            reports.put(id, new Report(player, where, now));
            events.add(new Event.Wandered(id, now));
        }
        return true;
    }

    /** Any change is, except a step or a few ticks of the clock. */
    private static boolean isNews(Event.Wanderer now, Event.Wanderer last) {
        Event.Site site = now.site();
        Event.Site unmoved = new Event.Site(site.world(), last.site().at(), site.spawn(), last.site().fullTime(),
                site.biome(), site.light(), site.structures(), site.regions());
        return Math.abs(site.fullTime() - unmoved.fullTime()) >= CLOCK_TICKS_WORTH_TELLING
                || !last.equals(new Event.Wanderer(unmoved, now.counts(), now.level(), now.highestLevel(),
                        now.values()));
    }

    private static boolean counts(Player player) {
        GameMode mode = player.getGameMode();
        return (mode == GameMode.SURVIVAL || mode == GameMode.ADVENTURE) && !player.hasPermission(EXEMPT);
    }

    static int raiseHighestLevel(Player player) {
        PersistentDataContainer data = player.getPersistentDataContainer();
        int kept = data.has(HIGHEST_LEVEL, PersistentDataType.INTEGER)
                ? Objects.requireNonNull(data.get(HIGHEST_LEVEL, PersistentDataType.INTEGER)) : 0;
        if (player.getLevel() > kept) {
            data.set(HIGHEST_LEVEL, PersistentDataType.INTEGER, player.getLevel());
        }
        return Math.max(kept, player.getLevel());
    }

    private Map<String, String> valuesOf(Player player) {
        Map<String, String> values = new HashMap<>();
        for (String placeholder : wanted) {
            placeholders.valueOf(player, placeholder).filter(value -> value.length() <= LONGEST_VALUE)
                    .ifPresent(value -> values.put(placeholder, value));
        }
        return values;
    }
}
