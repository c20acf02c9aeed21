package dev.cinderdeep.service;

import dev.cinderdeep.api.AchievementEvent;
import dev.cinderdeep.api.AscensionOpenEvent;
import dev.cinderdeep.api.FloorClearEvent;
import dev.cinderdeep.api.MobLevelEvent;
import dev.cinderdeep.api.MutatorChangeEvent;
import dev.cinderdeep.api.PurchaseEvent;
import dev.cinderdeep.api.RoomClearEvent;
import dev.cinderdeep.api.Run;
import dev.cinderdeep.api.RunEndEvent;
import dev.cinderdeep.api.RunGradeEvent;
import dev.cinderdeep.api.RunStartEvent;
import dev.cinderdeep.api.SeasonEndEvent;
import dev.cinderdeep.bridge.Effect;
import java.util.Objects;
import org.bukkit.Server;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Event;
import org.jspecify.annotations.Nullable;

/** Calls our Bukkit events. */
public record ApiEvents(Server server) {
    public boolean mayStart(Effect.RunFacts run) {
        RunStartEvent event = new RunStartEvent(describe(run));
        call(event);
        return !event.isCancelled();
    }

    /** Returns the rank that listeners leave the mob, or null if they cancel it. */
    public Effect.@Nullable Rank propose(LivingEntity mob, Effect.Rank rank) {
        MobLevelEvent event = new MobLevelEvent(mob, rank.level(), rank.elite());
        call(event);
        return event.isCancelled() ? null : new Effect.Rank(event.getLevel(), event.isElite());
    }

    public void announce(Effect.Announce news) {
        Run run = describe(news.run());
        call(switch (news.moment()) {
            case ROOM_CLEAR -> new RoomClearEvent(run);
            case FLOOR_CLEAR -> new FloorClearEvent(run);
            case RUN_END -> new RunEndEvent(run, Objects.requireNonNull(news.player()),
                    Objects.requireNonNull(news.outcome()));
        });
    }

    public void announce(Effect.Purchased news) {
        call(new PurchaseEvent(news.player(), news.ware(), news.price()));
    }

    public void announce(Effect.Graded news) {
        call(new RunGradeEvent(describe(news.run()), news.player(), news.ascension(), news.grade(), news.score()));
    }

    public void announce(Effect.AscensionOpened news) {
        call(new AscensionOpenEvent(news.player(), news.dungeon(), news.mode(), news.ascension()));
    }

    public void announce(Effect.Achieved news) {
        call(new AchievementEvent(news.player(), news.dungeon(), news.achievement()));
    }

    public void announce(Effect.MutatorChanged news) {
        call(new MutatorChangeEvent(news.dungeon(), news.mutator()));
    }

    public void announce(Effect.SeasonEnded news) {
        call(new SeasonEndEvent(news.season()));
    }

    private void call(Event event) {
        server.getPluginManager().callEvent(event);
    }

    static Run describe(Effect.RunFacts run) {
        return new Run(run.id(), run.dungeon(), run.mode(), run.seed(), run.floor(), run.room(), run.players());
    }
}
