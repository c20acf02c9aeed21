package dev.cinderdeep.service;

import dev.cinderdeep.api.MobLevel;
import dev.cinderdeep.api.Run;
import dev.cinderdeep.bridge.Effect;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the core last published, which any thread reads without a lock. */
public final class PublishedState {
    private final Map<UUID, Page> players = new ConcurrentHashMap<>();
    private final Map<UUID, MobLevel> mobs = new ConcurrentHashMap<>();
    private final Map<String, String> server = new ConcurrentHashMap<>();

    private record Page(@Nullable Run run, Map<String, String> values) {
    }

    public void replace(Effect.Publish publish) {
        UUID player = publish.player();
        Effect.RunFacts run = publish.run();
        Map<String, String> values = Map.copyOf(publish.values());
        if (run == null && values.isEmpty()) {
            players.remove(player);
        } else {
            players.put(player, new Page(run == null ? null : ApiEvents.describe(run), values));
        }
    }

    public void change(Effect.PublishChanges changes) {
        changes.removed().forEach(server::remove);
        server.putAll(changes.values());
    }

    /** The player's value, else the server's. */
    public @Nullable String value(@Nullable UUID player, String name) {
        String key = name.toLowerCase(Locale.ROOT);
        Page page = player == null ? null : players.get(player);
        String own = page == null ? null : page.values().get(key);
        return own == null ? server.get(key) : own;
    }

    Optional<Run> runOf(UUID player) {
        return Optional.ofNullable(players.get(player)).map(Page::run);
    }

    public void setRank(UUID mob, Effect.@Nullable Rank rank) {
        if (rank == null) {
            mobs.remove(mob);
        } else {
            mobs.put(mob, new MobLevel(rank.level(), rank.elite()));
        }
    }

    Optional<MobLevel> levelOf(UUID mob) {
        return Optional.ofNullable(mobs.get(mob));
    }

    public void clear() {
        mobs.clear();
        players.clear();
        server.clear();
    }
}
