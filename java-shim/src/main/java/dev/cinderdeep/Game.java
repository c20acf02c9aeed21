package dev.cinderdeep;

import dev.cinderdeep.apply.Effects;
import dev.cinderdeep.apply.Menu;
import dev.cinderdeep.apply.Patrol;
import dev.cinderdeep.apply.Stage;
import dev.cinderdeep.apply.Steps;
import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import java.security.SecureRandom;
import java.time.OffsetDateTime;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import org.bukkit.Keyed;
import org.bukkit.Material;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.entity.EntityType;

/** The loop between the server and the core: sense, exchange, apply. */
final class Game {
    /** Effects fire events, which bring more effects. What is left after this many rounds waits a tick. */
    private static final int ROUNDS = 8;

    private final Stage stage;
    private final Core core;
    private final Effects effects;
    private final List<Runnable> tickSteps;
    private final Queue<Effect> unapplied = new ArrayDeque<>();
    private boolean exchanging;
    private boolean stopped;

    Game(Stage stage) {
        this.stage = stage;
        this.core = Core.open(hello(stage));
        this.effects = new Effects(stage);
        Patrol patrol = new Patrol(stage.events(), stage.mobs(), stage.visitors());
        this.tickSteps = List.of(stage.budget()::open, () -> stage.mobs().tick(core), patrol::tick,
                stage.visitors()::tick,
                () -> stage.neighbours().calls().sendTo(stage.events()), this::announceTick,
                stage.plots()::tick, stage.scans()::tick, stage.budget()::spend, stage.openWorld()::tick,
                this::exchange);
    }

    private static Core.Hello hello(Stage stage) {
        Server server = stage.plugin().getServer();
        return new Core.Hello(stage.plugin().getDataFolder().getAbsolutePath(), Locale.getDefault().toString(),
                server.getName() + " " + server.getBukkitVersion(), host(), stage.mythic().isPresent(),
                new SecureRandom().nextLong(), names(Registry.ENTITY_TYPE, EntityType::isAlive),
                names(Registry.MATERIAL, Material::isItem), names(Registry.MATERIAL, Material::isBlock),
                names(Registry.EFFECT, effect -> true));
    }

    private static String host() {
        return "Java " + Runtime.version() + ", " + System.getProperty("os.name") + " "
                + System.getProperty("os.version") + ", " + System.getProperty("os.arch");
    }

    private static <T extends Keyed> List<String> names(Registry<T> registry, Predicate<T> wanted) {
        return StreamSupport.stream(registry.spliterator(), false).filter(wanted)
                .map(entry -> entry.getKey().getKey()).toList();
    }

    Core core() {
        return core;
    }

    void tick() {
        tickSteps.forEach(step -> Steps.attempt(stage.plugin(), step));
    }

    private void announceTick() {
        OffsetDateTime now = OffsetDateTime.now();
        stage.events().add(
                new Event.Tick(stage.stopwatch().takeSpent(), now.toEpochSecond(), now.getOffset().getTotalSeconds()));
        exchange();
    }

    /** Does nothing when called from inside an effect: the running exchange picks the new events up. */
    void exchange() {
        if (exchanging || stopped) {
            return;
        }
        exchanging = true;
        stage.stopwatch().start();
        try {
            for (int round = 0; round < ROUNDS && !stopped && !stage.events().isEmpty(); round++) {
                apply(core.exchange(stage.events().takeAll()));
            }
        } finally {
            stage.stopwatch().stop();
            exchanging = false;
        }
    }

    private void apply(List<Effect> batch) {
        unapplied.addAll(batch);
        while (!unapplied.isEmpty()) {
            effects.apply(unapplied.remove());
        }
    }

    /** A listener or a reward's command may disable us from inside an effect. Its exchange is then finished here. */
    void stop() {
        apply(List.of());
        exchanging = false;
        stage.events().add(new Event.Shutdown());
        Steps.attempt(stage.plugin(), this::exchange);
        // A builder's unsaved work is read now, as no later tick comes.
        stage.scans().finishNow();
        Steps.attempt(stage.plugin(), this::exchange);
        // With no listener left, a menu's icons would be free for the taking.
        stage.plugin().getServer().getOnlinePlayers()
                .forEach(player -> Steps.attempt(stage.plugin(), () -> Menu.close(player)));
        stopped = true;
        Steps.attempt(stage.plugin(), () -> apply(core.close()));
        stage.openWorld().stop();
        stage.neighbours().close();
    }
}
