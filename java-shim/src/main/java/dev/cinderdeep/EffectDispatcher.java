package dev.cinderdeep;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.combat.CombatEffects;
import dev.cinderdeep.elites.EliteEffects;
import dev.cinderdeep.gates.GateLabels;
import dev.cinderdeep.gates.Gates;
import dev.cinderdeep.gear.GearEffects;
import dev.cinderdeep.hooks.Integrations;
import dev.cinderdeep.hooks.Placeholders;
import dev.cinderdeep.mobs.MobTargeting;
import dev.cinderdeep.mobs.Mobs;
import dev.cinderdeep.openworld.OpenWorld;
import dev.cinderdeep.players.PlayerEffects;
import dev.cinderdeep.protection.BannedItems;
import dev.cinderdeep.rewards.EntryRequirements;
import dev.cinderdeep.rewards.Payments;
import dev.cinderdeep.rewards.RewardDelivery;
import dev.cinderdeep.rooms.Plots;
import dev.cinderdeep.rooms.Sweeps;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.server.TickBudget;
import dev.cinderdeep.service.ApiEvents;
import dev.cinderdeep.ui.Senders;
import dev.cinderdeep.ui.UiEffects;
import dev.cinderdeep.workshop.Scans;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.logging.Level;
import org.bukkit.plugin.Plugin;

/** Hands each effect to the part that does it. */
record EffectDispatcher(Plugin plugin, Events events, TickBudget budget, Senders senders, UiEffects ui,
        PlayerEffects players, CombatEffects combat, EntryRequirements entry, Payments payments,
        RewardDelivery rewards, ApiEvents apiEvents, Integrations integrations, Placeholders placeholders, Plots plots,
        Sweeps sweeps, Scans scans, Mobs mobs, OpenWorld openWorld, BannedItems banned, Examiner examiner,
        GearEffects gear, MobTargeting targets, Gates gates, GateLabels gateLabels, EliteEffects elites) {
    /** An effect that throws is logged, and reported if the core is waiting to hear of it. */
    void apply(Effect effect) {
        if (!Steps.attempt(plugin, () -> dispatch(effect))) {
            if (effect instanceof Effect.Place place) {
                events.add(new Event.NotArrived(place.player()));
            } else if (effect instanceof Effect.Build build) {
                events.add(new Event.NotBuilt(build.plot()));
            } else if (effect instanceof Effect.BuildMore more) {
                events.add(new Event.NotBuilt(more.plot()));
            } else if (effect instanceof Effect.Employ employ) {
                events.add(new Event.NotArrived(employ.player()));
            } else if (effect instanceof Effect.Scan scan) {
                events.add(new Event.ScanEnded(scan.request(), false));
            } else if (effect instanceof Effect.Admit admit) {
                events.add(new Event.Admitted(admit.request(), true, null));
            } else if (effect instanceof Effect.Summon summon) {
                events.add(new Event.Summoned(summon.asker(), Event.SpawnError.REFUSED));
            }
        }
    }

    /** Applies the effects of a first entry to no player and no plot. The core drops the news that no one arrived. */
    void warmUp() {
        UUID nobody = new UUID(0, 0);
        int noPlot = -1;
        Effect.Spot nowhere = new Effect.Spot(new Effect.Pos(0, 0, 0), 0);
        List.of(new Effect.Message(nobody, ""), new Effect.SetBlocks(List.of()),
                new Effect.Labels(noPlot, List.of()), new Effect.Place(nobody, noPlot, nowhere, false),
                new Effect.Title(nobody, "", ""), new Effect.Bless(nobody, 0, 0, 0), new Effect.Sound(nobody, "", 0, 0),
                new Effect.Sidebar(nobody, "", List.of())).forEach(this::apply);
    }

    private void dispatch(Effect effect) {
        switch (effect) {
            case Effect.Configure e -> configure(e);
            case Effect.Log e -> plugin.getLogger().log(level(e.severity()), e.text());
            case Effect.Message e -> ui.message(e);
            case Effect.Prompt e -> ui.prompt(e);
            case Effect.ShowMenu e -> ui.showMenu(e);
            case Effect.CloseMenu e -> ui.closeMenu(e.player());
            case Effect.Title e -> ui.title(e);
            case Effect.ActionBar e -> ui.actionBar(e);
            case Effect.Sound e -> ui.sound(e);
            case Effect.Sidebar e -> ui.sidebar(e);
            case Effect.BossBar e -> ui.bossBar(e);
            case Effect.HideBossBar e -> ui.hideBossBar(e.player());
            case Effect.Place e -> bringIn(e.player(), e.plot(), () -> players.place(e));
            case Effect.Employ e -> bringIn(e.player(), e.plot(), () -> players.employ(e));
            case Effect.Heal e -> players.heal(e);
            case Effect.SetHealth e -> players.setHealth(e);
            case Effect.Hurt e -> combat.hurt(e);
            case Effect.AddPotion e -> combat.addPotion(e);
            case Effect.Bless e -> players.bless(e);
            case Effect.Equip e -> gear.equip(e);
            case Effect.Locate e -> combat.locate(e.plot());
            case Effect.Draw e -> combat.draw(e);
            case Effect.Sparkle e -> combat.sparkle(e);
            case Effect.Expose e -> combat.expose(e.mob());
            case Effect.Launch e -> combat.launch(e);
            case Effect.Hold e -> mobs.hold(e);
            case Effect.Retarget e -> mobs.livingIn(e.plot()).toList().forEach(targets::retarget);
            case Effect.HealMob e -> combat.healMob(e);
            case Effect.WatchGates e -> gates.watch(e);
            case Effect.LabelGates e -> gateLabels.replace(e.labels());
            case Effect.Aim e -> gates.aim(e);
            case Effect.Vet e -> entry.vet(e);
            case Effect.Admit e -> payments.admit(e);
            case Effect.Deposit e -> rewards.deposit(e);
            case Effect.Withdraw e -> payments.withdraw(e);
            case Effect.Announce e -> apiEvents.announce(e);
            case Effect.Purchased e -> apiEvents.announce(e);
            case Effect.Graded e -> apiEvents.announce(e);
            case Effect.AscensionOpened e -> apiEvents.announce(e);
            case Effect.Achieved e -> apiEvents.announce(e);
            case Effect.MutatorChanged e -> apiEvents.announce(e);
            case Effect.SeasonEnded e -> apiEvents.announce(e);
            case Effect.Publish e -> integrations.published().replace(e);
            case Effect.PublishChanges e -> integrations.published().change(e);
            case Effect.Return e -> integrations.calls().answer(e);
            case Effect.LookUp e -> placeholders.lookUp(e);
            case Effect.TakeKey e -> entry.takeKey(e);
            case Effect.WatchForHarm e -> players.watchForHarm(e);
            case Effect.Give e -> rewards.give(e);
            case Effect.RunCommand e -> rewards.run(e);
            case Effect.Sign e -> rewards.sign(e);
            case Effect.ReadHand e -> players.readHand(e);
            case Effect.SetExit e -> players.setExit(e);
            case Effect.SendHome e -> seeOff(e.player(), players::sendHome);
            case Effect.Release e -> seeOff(e.player(), players::release);
            case Effect.Build e -> plots.build(e);
            case Effect.BuildMore e -> plots.buildMore(e);
            case Effect.Scan e -> scans.start(e);
            case Effect.SetBlocks e -> budget.charge(() -> plots.setBlocks(e.blocks()));
            case Effect.CompareBlocks e -> plots.compare(e.blocks());
            case Effect.Labels e -> budget.charge(() -> plots.label(e.plot(), e.labels()));
            case Effect.Sweep e -> sweep(e);
            case Effect.Abandon e -> plots.abandon(e.plot());
            case Effect.Spawn e -> spawn(e);
            case Effect.Glow e -> mobs.glow(e.mob());
            case Effect.MoveMob e -> mobs.move(e.mob(), e.to());
            case Effect.RemoveMob e -> mobs.remove(e.mob());
            case Effect.WatchWorld e -> openWorld.watch(e);
            case Effect.Level e -> openWorld.level(e);
            case Effect.LabelMob e -> openWorld.label(e);
            case Effect.Summon e -> openWorld.summon(e);
            case Effect.Elite e -> elites.apply(e);
            case Effect.Examine e -> examiner.examine(e);
            case Effect.ExamineWorld() -> examiner.examineWorld();
            case Effect.TypeCommand e -> ui.typeCommand(e);
        }
    }

    private void bringIn(UUID player, int plot, Runnable teleport) {
        budget.charge(() -> {
            plots.prepareFor(plot, player);
            teleport.run();
        });
    }

    private void seeOff(UUID player, Consumer<UUID> teleport) {
        budget.charge(() -> {
            sweeps.finishBehind(player);
            teleport.accept(player);
        });
    }

    private void spawn(Effect.Spawn spawn) {
        plots.prepareFor(spawn.plot(), null);
        budget.addSpawn(mobs.spawnJob(spawn));
    }

    private void sweep(Effect.Sweep sweep) {
        mobs.removeAll(sweep.plot());
        plots.sweep(sweep.plot(), sweep.heir());
    }

    private void configure(Effect.Configure settings) {
        banned.replace(settings.bans());
        gear.supplies().replace(settings.bans());
        senders.askAbout(settings.permissions());
        budget.allow(settings.budgetMicros());
        mobs.pets().allow(settings.pets());
        mobs.setFollowRange(settings.followRange());
    }

    private static Level level(Effect.Severity severity) {
        return switch (severity) {
            case INFO -> Level.INFO;
            case WARNING -> Level.WARNING;
            case ERROR -> Level.SEVERE;
        };
    }
}
