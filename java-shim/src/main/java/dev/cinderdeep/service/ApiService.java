package dev.cinderdeep.service;

import dev.cinderdeep.api.Cinderdeep;
import dev.cinderdeep.api.ItemProvider;
import dev.cinderdeep.api.MobLevel;
import dev.cinderdeep.api.Run;
import dev.cinderdeep.api.Statistics;
import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Checks arguments on the caller's thread, as one null among the events would cost their whole batch. */
public record ApiService(ApiCalls calls, PublishedState published, ItemProviders providers) implements Cinderdeep {
    private static final int LONGEST_ID = 256;

    @Override
    public CompletableFuture<Void> startRun(UUID player, String dungeon, @Nullable String mode) {
        Objects.requireNonNull(player, "player");
        Objects.requireNonNull(dungeon, "dungeon");
        if (dungeon.length() > LONGEST_ID || mode != null && mode.length() > LONGEST_ID) {
            throw new IllegalArgumentException("A dungeon or mode has at most " + LONGEST_ID + " characters");
        }
        return calls.make(call -> new Event.CalledStart(call, player, dungeon, mode)).thenAccept(taken -> { });
    }

    @Override
    public Optional<Run> runOf(UUID player) {
        return published.runOf(player);
    }

    @Override
    public Optional<MobLevel> mobLevel(UUID mob) {
        return published.levelOf(Objects.requireNonNull(mob, "mob"));
    }

    @Override
    public CompletableFuture<Statistics> statistics(UUID player) {
        return changeCrystals(player, 0);
    }

    @Override
    public CompletableFuture<Statistics> changeCrystals(UUID player, long change) {
        Objects.requireNonNull(player, "player");
        return calls.make(call -> new Event.CalledAccount(call, player, change)).thenApply(ApiService::statistics);
    }

    private static Statistics statistics(Effect.Return result) {
        Effect.Statistics stats = Objects.requireNonNull(result.stats());
        return new Statistics(stats.name(), stats.crystals(), stats.runs(), stats.victories(), stats.deepest(),
                stats.kills());
    }

    @Override
    public void provideItems(Plugin owner, String name, ItemProvider provider) {
        providers.register(Objects.requireNonNull(owner, "owner"), name, Objects.requireNonNull(provider, "provider"));
    }
}
