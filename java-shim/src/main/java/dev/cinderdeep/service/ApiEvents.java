package dev.cinderdeep.service;

import dev.cinderdeep.api.FloorClearEvent;
import dev.cinderdeep.api.RoomClearEvent;
import dev.cinderdeep.api.Run;
import dev.cinderdeep.api.RunEndEvent;
import dev.cinderdeep.api.RunStartEvent;
import dev.cinderdeep.bridge.Effect;
import java.util.Objects;
import org.bukkit.Server;

/** Calls our Bukkit events. */
public record ApiEvents(Server server) {
    public boolean mayStart(Effect.RunFacts run) {
        RunStartEvent event = new RunStartEvent(describe(run));
        server.getPluginManager().callEvent(event);
        return !event.isCancelled();
    }

    public void announce(Effect.Announce news) {
        Run run = describe(news.run());
        server.getPluginManager().callEvent(switch (news.moment()) {
            case ROOM_CLEAR -> new RoomClearEvent(run);
            case FLOOR_CLEAR -> new FloorClearEvent(run);
            case RUN_END -> new RunEndEvent(run, Objects.requireNonNull(news.player()),
                    Objects.requireNonNull(news.outcome()));
        });
    }

    static Run describe(Effect.RunFacts run) {
        return new Run(run.id(), run.dungeon(), run.mode(), run.seed(), run.floor(), run.room(), run.players());
    }
}
