package dev.cinderdeep;

import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.bridge.Stopwatch;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.server.Keys;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.ui.Menu;
import dev.cinderdeep.workshop.Scans;
import java.security.SecureRandom;
import java.time.OffsetDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import org.bukkit.Keyed;
import org.bukkit.Material;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.entity.EntityType;
import org.bukkit.plugin.Plugin;

/** The loop between the server and the core: sense, exchange, apply. */
final class GameLoop {
    /** Effects fire events, which bring more effects. What is left after this many rounds waits a tick. */
    private static final int ROUNDS = 8;

    private final Plugin plugin;
    private final Core core;
    private final Events events;
    private final Stopwatch stopwatch;
    private final EffectDispatcher effects;
    private final Scans scans;
    private final List<Runnable> tickSteps = new ArrayList<>();
    private final Deque<Effect> unapplied = new ArrayDeque<>();
    private boolean exchanging;
    private boolean stopped;

    /**
     * @param senses run in each tick before the core hears of the tick
     * @param bulkWork runs after the tick's effects, and is reported in a second exchange
     */
    GameLoop(Plugin plugin, Core core, Events events, Stopwatch stopwatch, EffectDispatcher effects, Scans scans,
            List<Runnable> senses, List<Runnable> bulkWork) {
        this.plugin = plugin;
        this.core = core;
        this.events = events;
        this.stopwatch = stopwatch;
        this.effects = effects;
        this.scans = scans;
        tickSteps.addAll(senses);
        tickSteps.add(this::announceTick);
        tickSteps.addAll(bulkWork);
        tickSteps.add(this::exchange);
    }

    static Core.Hello hello(Plugin plugin, MythicMobs mythic) {
        Server server = plugin.getServer();
        return new Core.Hello(plugin.getDataFolder().getAbsolutePath(), Locale.getDefault().toString(),
                server.getName() + " " + server.getBukkitVersion(), host(), mythic.isPresent(),
                new SecureRandom().nextLong(), names(Registry.ENTITY_TYPE, EntityType::isAlive),
                names(Registry.MATERIAL, Material::isItem), names(Registry.MATERIAL, Material::isBlock),
                names(Registry.EFFECT, effect -> true), keys(Registry.ENCHANTMENT), keys(Registry.ATTRIBUTE),
                keys(Registry.BIOME), keys(Registry.STRUCTURE));
    }

    private static String host() {
        return "Java " + Runtime.version() + ", " + System.getProperty("os.name") + " "
                + System.getProperty("os.version") + ", " + System.getProperty("os.arch");
    }

    private static List<String> keys(Registry<?> registry) {
        return StreamSupport.stream(registry.spliterator(), false).map(Keys::nameOf).toList();
    }

    private static <T extends Keyed> List<String> names(Registry<T> registry, Predicate<T> wanted) {
        return StreamSupport.stream(registry.spliterator(), false).filter(wanted)
                .map(entry -> entry.getKey().getKey()).toList();
    }

    Core core() {
        return core;
    }

    void warmUp() {
        Core.warmUp();
        effects.warmUp();
    }

    void tick() {
        tickSteps.forEach(step -> Steps.attempt(plugin, step));
    }

    private void announceTick() {
        OffsetDateTime now = OffsetDateTime.now();
        events.add(new Event.Tick(stopwatch.takeSpent(), now.toEpochSecond(), now.getOffset().getTotalSeconds()));
        exchange();
    }

    /** Does nothing when called from inside an effect: the running exchange picks the new events up. */
    void exchange() {
        if (exchanging || stopped) {
            return;
        }
        exchanging = true;
        stopwatch.start();
        try {
            for (int round = 0; round < ROUNDS && !stopped && events.needExchange(); round++) {
                apply(core.exchange(events.takeAll()));
            }
        } finally {
            stopwatch.stop();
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
        events.add(new Event.Shutdown());
        Steps.attempt(plugin, this::exchange);
        // A builder's unsaved work is read now, as no later tick comes.
        scans.finishNow();
        Steps.attempt(plugin, this::exchange);
        // With no listener left, a menu's icons would be free for the taking.
        plugin.getServer().getOnlinePlayers()
                .forEach(player -> Steps.attempt(plugin, () -> Menu.close(player)));
        stopped = true;
        Steps.attempt(plugin, () -> apply(core.close()));
    }
}
