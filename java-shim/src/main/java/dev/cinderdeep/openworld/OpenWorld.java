package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.hooks.Integrations;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.hooks.WorldGuard;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.server.TickBudget;
import dev.cinderdeep.world.DungeonWorld;
import java.util.List;
import java.util.UUID;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Levels outside the dungeons: builds the parts, hands them the core's orders, and gives each its turn in a tick. */
public final class OpenWorld {
    final SightedMobs mobs = new SightedMobs();
    final SiteReader sites;
    final PlayerTracker players;
    final Marks marks;
    final Labels labels;
    final Gazes gazes;
    final Looks looks;
    final Sightings sightings;
    private final Plugin plugin;
    private final Lacks lacks;
    private final Summons summons;
    private final DeathNames deathNames = new DeathNames(mobs);
    private final List<Runnable> tickSteps;
    private boolean on;

    public OpenWorld(Plugin plugin, DungeonWorld dungeon, Events events, TickBudget budget, MythicMobs mythic,
            Integrations integrations) {
        this.plugin = plugin;
        lacks = new Lacks(events);
        sites = new SiteReader(new WorldGuard(plugin), lacks);
        players = new PlayerTracker(events, integrations.placeholderApi(), sites);
        marks = new Marks(mythic);
        labels = new Labels(events, budget);
        gazes = new Gazes(dungeon, events, budget, mobs, labels);
        Glows glows = new Glows(budget);
        ShownEquipment equipment = new ShownEquipment(budget);
        looks = new Looks(plugin, events, budget, mobs,
                new Looks.Parts(marks, new Modifiers(lacks), equipment, glows, labels, integrations.published()));
        sightings = new Sightings(plugin, dungeon, events, budget, mobs, sites, looks);
        summons = new Summons(plugin.getServer(), events, mythic, sightings);
        // What is only shown comes first, and leaves time for the rest.
        tickSteps = List.of(deathNames::takeBack, mobs::tick, players::tick, sightings::visitShift, labels::tick,
                glows::tick, gazes::tick, equipment::tick, looks::tick, sightings::tick);
    }

    public boolean isOn() {
        return on;
    }

    /** Whether any loaded mob may have a look. */
    boolean isAtWork() {
        return on || looks.isDismissing();
    }

    public DeathNames deathNames() {
        return deathNames;
    }

    public @Nullable LivingEntity find(UUID id) {
        SightedMob mob = mobs.get(id);
        return mob == null ? null : mob.entity;
    }

    /** Whether the core wants to be asked about this mob's hits, and hits on it. */
    public boolean fights(@Nullable UUID id) {
        return id != null && mobs.fights(id);
    }

    public boolean isMythic(UUID id) {
        SightedMob mob = mobs.get(id);
        return mob != null && mob.isMythic;
    }

    public void watch(Effect.WatchWorld watch) {
        on = watch.on();
        lacks.reset();
        sites.reset(on ? watch.senses() : List.of());
        players.reset(watch.placeholders());
        if (on) {
            plugin.getServer().getOnlinePlayers().forEach(this::notice);
            sightings.start(watch.ignored());
        } else {
            sightings.stop();
            gazes.clear();
            deathNames.takeBack();
            looks.dismiss(mobs.takeAll());
        }
    }

    public void level(Effect.Level level) {
        looks.order(level.mob(), level.look());
    }

    public void label(Effect.LabelMob label) {
        labels.write(label.mob(), label.text());
    }

    public void summon(Effect.Summon summon) {
        summons.summon(summon);
    }

    /** After the budget's other work, on what is left of it. */
    public void tick() {
        if (isAtWork()) {
            tickSteps.forEach(step -> Steps.attempt(plugin, step));
        }
    }

    /** No unload event comes at a shutdown, so this is the last chance before the save. */
    public void stop() {
        watch(new Effect.WatchWorld(false, List.of(), List.of(), List.of()));
        looks.finishDismissing();
    }

    void notice(Player player) {
        sightings.enqueue(() -> {
            if (players.lookAt(player)) {
                gazes.follow(player);
            }
        });
    }
}
