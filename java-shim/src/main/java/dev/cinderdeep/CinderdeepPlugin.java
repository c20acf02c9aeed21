package dev.cinderdeep;

import dev.cinderdeep.apply.Darkness;
import dev.cinderdeep.apply.Probe;
import dev.cinderdeep.apply.Stage;
import dev.cinderdeep.bridge.LoadFailure;
import dev.cinderdeep.bridge.NativeLibrary;
import dev.cinderdeep.hooks.ForeignEvents;
import dev.cinderdeep.listen.Belongings;
import dev.cinderdeep.listen.Borders;
import dev.cinderdeep.listen.Combat;
import dev.cinderdeep.listen.Commands;
import dev.cinderdeep.listen.MenuClicks;
import dev.cinderdeep.listen.MobLife;
import dev.cinderdeep.listen.PlayerLife;
import dev.cinderdeep.listen.Portals;
import dev.cinderdeep.listen.Potions;
import dev.cinderdeep.listen.Respawns;
import dev.cinderdeep.listen.Safekeeping;
import dev.cinderdeep.listen.Seal;
import dev.cinderdeep.listen.SwapWatch;
import dev.cinderdeep.listen.ToolClicks;
import dev.cinderdeep.openworld.Leftovers;
import dev.cinderdeep.openworld.Lookout;
import dev.cinderdeep.openworld.Looks;
import java.util.Objects;
import org.bukkit.command.CommandExecutor;
import org.bukkit.event.Listener;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** Starts the game. If the core can't start, the plugin stays on to say why and to take stranded players home. */
public final class CinderdeepPlugin extends JavaPlugin {
    private @Nullable Stage stage;
    private @Nullable Game game;

    @Override
    public void onEnable() {
        Stage set = Stage.set(this);
        stage = set;
        Leftovers leftovers = new Leftovers(this, new Looks(set.mythic()), set.openWorld());
        leftovers.sweepLoaded();
        listen(leftovers);
        Objects.requireNonNull(getCommand("cinderdeep")).setExecutor(startGame(set));
        PlayerLife life = new PlayerLife(set, game != null);
        listen(life, new Safekeeping(set), new Portals(set.dungeon()), new Potions(), new Respawns(set),
                new Seal(set.dungeon(), set.mobs(), set.plots(), set.builders()));
        listen(new SwapWatch(set));
        getServer().getOnlinePlayers().forEach(set.swaps()::greet);
        getServer().getOnlinePlayers().forEach(life::greet);
        Darkness darkness = new Darkness(this, set.dungeon());
        getServer().getScheduler().runTaskTimer(this, () -> tick(set, darkness), 1, 1);
    }

    private CommandExecutor startGame(Stage set) {
        Game started;
        try {
            NativeLibrary.load(this::getResource, getDataFolder().toPath());
            started = new Game(set);
        } catch (LoadFailure e) {
            return explain(new Outage(this, e.key(), String.valueOf(e.getMessage())));
        } catch (RuntimeException | LinkageError e) {
            return explain(new Outage(this, "not-started", e.toString()));
        }
        game = started;
        listen(new Combat(set, started.core()), new Borders(set, started.core()), new MobLife(set),
                new Belongings(set), new MenuClicks(set), new ToolClicks(set), new Lookout(set.openWorld()));
        set.neighbours().open(this);
        new ForeignEvents(this, set.dungeon()::holds, set.mobs().pets()::areAllowed).register();
        // The first exchange brings the settings and the report on the owner's files.
        started.tick();
        return new Commands(set, started.core(), started::exchange);
    }

    private Outage explain(Outage outage) {
        getLogger().severe(outage.causeAndCure());
        return outage;
    }

    private void listen(Listener... listeners) {
        for (Listener listener : listeners) {
            getServer().getPluginManager().registerEvents(listener, this);
        }
    }

    private void tick(Stage set, Darkness darkness) {
        set.stopwatch().start();
        try {
            darkness.tick();
            set.swaps().tick();
            if (game != null) {
                game.tick();
            }
            set.chunks().tick();
            set.wayHome().tick();
            set.pockets().tick();
            set.receipts().tick();
        } finally {
            set.stopwatch().stop();
        }
    }

    @Override
    public void onDisable() {
        if (game != null) {
            game.stop();
            game = null;
        }
        if (stage != null) {
            stage.wayHome().finishNow();
            // Those who just went home got back the inventory that was probed, and no listener heard of it.
            getServer().getOnlinePlayers().forEach(Probe::takeAll);
            stage = null;
        }
    }
}
