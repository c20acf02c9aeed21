package dev.cinderdeep.apply;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.logging.Level;
import org.bukkit.entity.Player;

/** Hands each effect to the part that does it. */
public final class Effects {
    private final Stage stage;
    private final Examiner examiner;

    public Effects(Stage stage) {
        this.stage = stage;
        this.examiner = new Examiner(stage.plugin().getServer(), stage.events(), stage.mobs(), stage.mythic());
    }

    /** An effect that throws is logged, and reported if the core is waiting to hear of it. */
    public void apply(Effect effect) {
        if (!Steps.attempt(stage.plugin(), () -> dispatch(effect))) {
            if (effect instanceof Effect.Place place) {
                stage.events().add(new Event.NotArrived(place.player()));
            } else if (effect instanceof Effect.Build build) {
                stage.events().add(new Event.NotBuilt(build.plot()));
            }
        }
    }

    private void dispatch(Effect effect) {
        switch (effect) {
            case Effect.Configure e -> {
                stage.senders().askAbout(e.permissions());
                stage.budget().allow(e.budgetMicros());
            }
            case Effect.Log e -> stage.plugin().getLogger().log(level(e.severity()), e.text());
            case Effect.Message e -> stage.senders().tell(e.player(), e.text());
            case Effect.Title e -> ifOnline(e.player(), player -> Screens.title(player, e));
            case Effect.ActionBar e -> ifOnline(e.player(), player -> Screens.actionBar(player, e.text()));
            case Effect.Sound e -> ifOnline(e.player(),
                    player -> player.playSound(player.getLocation(), e.sound(), e.volume(), e.pitch()));
            case Effect.Sidebar e -> ifOnline(e.player(), player -> stage.screens().sidebar(player, e));
            case Effect.BossBar e -> ifOnline(e.player(), player -> stage.screens().bossBar(player, e));
            case Effect.HideBossBar e -> stage.screens().hideBossBar(e.player());
            case Effect.Place e -> place(e);
            case Effect.Heal e -> ifOnline(e.player(), player -> Health.heal(player, e.share()));
            case Effect.SendHome e -> leave(e.player(), stage.wayHome()::send);
            case Effect.Release e -> leave(e.player(), stage.wayHome()::release);
            case Effect.Build e -> stage.plots().build(e);
            case Effect.SetBlocks e -> stage.plots().setBlocks(e.blocks());
            case Effect.Labels e -> stage.plots().label(e.plot(), e.labels());
            case Effect.Sweep e -> {
                stage.mobs().removeAll(e.plot());
                stage.plots().sweep(e.plot());
            }
            case Effect.Abandon e -> stage.plots().abandon(e.plot());
            case Effect.Spawn e -> stage.budget().addSpawn(stage.mobs().spawnJob(e));
            case Effect.Scale e -> stage.mobs().scale(e);
            case Effect.Glow e -> stage.mobs().glow(e.mob());
            case Effect.MoveMob e -> stage.mobs().move(e.mob(), e.to());
            case Effect.RemoveMob e -> stage.mobs().remove(e.mob());
            case Effect.Examine e -> examiner.examine(e);
        }
    }

    private void place(Effect.Place place) {
        Player player = stage.plugin().getServer().getPlayer(place.player());
        if (player != null && !player.isDead() && stage.visitors().place(player, place)) {
            stage.wayHome().cancel(place.player());
            stage.events().add(new Event.Arrived(place.player()));
        } else {
            stage.events().add(new Event.NotArrived(place.player()));
        }
    }

    /** An offline player's ticket takes them home when they next join. */
    private void leave(UUID id, Consumer<Player> way) {
        stage.visitors().forget(id);
        Steps.attempt(stage.plugin(), () -> stage.screens().clear(id));
        ifOnline(id, way);
    }

    private void ifOnline(UUID id, Consumer<Player> action) {
        Player player = stage.plugin().getServer().getPlayer(id);
        if (player != null) {
            action.accept(player);
        }
    }

    private static Level level(Effect.Severity severity) {
        return switch (severity) {
            case INFO -> Level.INFO;
            case WARNING -> Level.WARNING;
            case ERROR -> Level.SEVERE;
        };
    }
}
