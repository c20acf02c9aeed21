package dev.cinderdeep.apply;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.service.Herald;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.logging.Level;
import org.bukkit.Server;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;

/** Hands each effect to the part that does it. */
public final class Effects {
    private final Stage stage;
    private final Examiner examiner;
    private final Blasts blasts;
    private final Doorman doorman;
    private final Herald herald;
    private final Cashier cashier;
    private final Placeholders placeholders;
    private final Parcels parcels;

    public Effects(Stage stage) {
        Server server = stage.plugin().getServer();
        this.stage = stage;
        this.examiner = new Examiner(server, stage.events(), stage.mobs(), stage.openWorld(), stage.mythic());
        this.blasts = new Blasts(stage.dungeon(), stage.mobs(), stage.visitors());
        this.doorman = new Doorman(server, stage.events(), stage.items(), stage.neighbours().vault(), stage.mythic());
        this.herald = new Herald(server);
        this.cashier = new Cashier(stage.plugin(), stage.events(), stage.neighbours().vault(), herald);
        this.placeholders = new Placeholders(server, stage.neighbours().placeholderApi());
        this.parcels = new Parcels(server, stage.events(), stage.receipts(), stage.items(), stage.swaps(),
                stage.neighbours().vault(), placeholders);
    }

    /** An effect that throws is logged, and reported if the core is waiting to hear of it. */
    public void apply(Effect effect) {
        if (!Steps.attempt(stage.plugin(), () -> dispatch(effect))) {
            if (effect instanceof Effect.Place place) {
                stage.events().add(new Event.NotArrived(place.player()));
            } else if (effect instanceof Effect.Build build) {
                stage.events().add(new Event.NotBuilt(build.plot()));
            } else if (effect instanceof Effect.BuildMore more) {
                stage.events().add(new Event.NotBuilt(more.plot()));
            } else if (effect instanceof Effect.Employ employ) {
                stage.events().add(new Event.NotArrived(employ.player()));
            } else if (effect instanceof Effect.Scan scan) {
                stage.events().add(new Event.ScanEnded(scan.request(), false));
            } else if (effect instanceof Effect.Admit admit) {
                stage.events().add(new Event.Admitted(admit.request(), true, null));
            }
        }
    }

    private void dispatch(Effect effect) {
        switch (effect) {
            case Effect.Configure e -> {
                stage.senders().askAbout(e.permissions());
                stage.budget().allow(e.budgetMicros());
                stage.mobs().pets().allow(e.pets());
            }
            case Effect.Log e -> stage.plugin().getLogger().log(level(e.severity()), e.text());
            case Effect.Message e -> stage.senders().tell(e.player(), placeholders.inText(e.player(), e.text()));
            case Effect.Prompt e -> ifOnline(e.player(), player -> Screens.prompt(player, e));
            case Effect.ShowMenu e -> ifOnline(e.player(), player -> Menu.show(player, e, stage.items()));
            case Effect.CloseMenu e -> ifOnline(e.player(), Menu::close);
            case Effect.Title e -> ifOnline(e.player(), player -> Screens.title(player,
                    placeholders.inText(e.player(), e.title()), placeholders.inText(e.player(), e.subtitle())));
            case Effect.ActionBar e -> ifOnline(e.player(),
                    player -> Screens.actionBar(player, placeholders.inText(e.player(), e.text())));
            case Effect.Sound e -> ifOnline(e.player(),
                    player -> player.playSound(player.getLocation(), e.sound(), e.volume(), e.pitch()));
            case Effect.Sidebar e -> ifOnline(e.player(), player -> sidebar(player, e));
            case Effect.BossBar e -> ifOnline(e.player(), player -> stage.screens().bossBar(player, e));
            case Effect.HideBossBar e -> stage.screens().hideBossBar(e.player());
            case Effect.Place e -> bringIn(e.player(), player -> stage.visitors().place(player, e));
            case Effect.Employ e -> bringIn(e.player(), player -> stage.visitors().employ(player, e));
            case Effect.Heal e -> ifOnline(e.player(),
                    player -> Health.heal(player, e.amount() + e.share() * Health.maximum(player).getValue()));
            case Effect.SetHealth e -> ifVisiting(e.player(), player -> Health.set(player, e.health()));
            case Effect.Hurt e -> ifInARoom(e.target(), target -> Blasts.hurt(target, e.amount()));
            case Effect.AddPotion e -> ifInARoom(e.target(),
                    target -> Blessings.addPotion(target, e.potion(), e.ticks()));
            case Effect.Bless e -> ifVisiting(e.player(),
                    player -> Blessings.set(player, e.maxHealth(), e.speed(), e.attackSpeed()));
            case Effect.Mark e -> blasts.mark(e);
            case Effect.Strike e -> blasts.strike(e);
            case Effect.Vet e -> doorman.vet(e);
            case Effect.Admit e -> cashier.admit(e);
            case Effect.Deposit e -> parcels.deposit(e);
            case Effect.Withdraw e -> cashier.withdraw(e);
            case Effect.Announce e -> herald.announce(e);
            case Effect.Publish e -> stage.neighbours().published().replace(e);
            case Effect.Return e -> stage.neighbours().calls().answer(e);
            case Effect.LookUp e -> ifOnline(e.player(),
                    player -> stage.events().add(new Event.LookedUp(e.player(), placeholders.lookUp(e))));
            case Effect.TakeKey e -> ifOnline(e.player(), player -> doorman.take(player, e.receipt(), e.key()));
            case Effect.WatchForHarm e -> watchForHarm(e);
            case Effect.Give e -> parcels.give(e);
            case Effect.RunCommand e -> parcels.run(e);
            case Effect.Sign e -> ifOnline(e.player(),
                    player -> e.receipts().forEach(receipt -> stage.receipts().addForGood(player, receipt)));
            case Effect.ReadHand e -> ifOnline(e.player(), player -> readHand(player, e));
            case Effect.SendHome e -> leave(e.player(), stage.wayHome()::send);
            case Effect.Release e -> leave(e.player(), stage.wayHome()::release);
            case Effect.Build e -> stage.plots().build(e);
            case Effect.BuildMore e -> stage.plots().buildMore(e);
            case Effect.Scan e -> stage.scans().start(e);
            case Effect.SetBlocks e -> stage.plots().setBlocks(e.blocks());
            case Effect.CompareBlocks e -> stage.plots().compare(e.blocks());
            case Effect.Labels e -> stage.plots().label(e.plot(), e.labels());
            case Effect.Sweep e -> {
                stage.mobs().removeAll(e.plot());
                stage.plots().sweep(e.plot(), e.heir());
            }
            case Effect.Abandon e -> stage.plots().abandon(e.plot());
            case Effect.Spawn e -> stage.budget().addSpawn(stage.mobs().spawnJob(e));
            case Effect.Glow e -> stage.mobs().glow(e.mob());
            case Effect.MoveMob e -> stage.mobs().move(e.mob(), e.to());
            case Effect.RemoveMob e -> stage.mobs().remove(e.mob());
            case Effect.WatchWorld e -> stage.openWorld().watch(e);
            case Effect.Level e -> stage.openWorld().level(e);
            case Effect.Examine e -> examiner.examine(e);
            case Effect.ExamineWorld() -> examiner.examine(stage.dungeon().world());
            case Effect.TypeCommand e -> ifOnline(e.player(), player -> player.chat(e.line()));
        }
    }

    private void sidebar(Player player, Effect.Sidebar sidebar) {
        stage.screens().sidebar(player, placeholders.inText(sidebar.player(), sidebar.title()),
                sidebar.lines().stream().map(line -> placeholders.inText(sidebar.player(), line)).toList());
    }

    private void bringIn(UUID id, Predicate<Player> way) {
        Player player = stage.plugin().getServer().getPlayer(id);
        if (player != null && way.test(player)) {
            stage.wayHome().cancel(id);
            stage.events().add(new Event.Arrived(id));
        } else {
            stage.events().add(new Event.NotArrived(id));
        }
    }

    private void watchForHarm(Effect.WatchForHarm watch) {
        if (watch.watch()) {
            stage.warmingUp().add(watch.player());
        } else {
            stage.warmingUp().remove(watch.player());
        }
    }

    private void readHand(Player player, Effect.ReadHand read) {
        ItemStack held = player.getInventory().getItemInMainHand();
        Effect.Item item = held.getType().isAir() ? null : Items.describe(held);
        stage.events().add(new Event.HandRead(read.asker(), read.name(), item));
    }

    /** Only a visitor has the ticket that takes a run's marks off again. */
    private void ifVisiting(UUID id, Consumer<Player> action) {
        if (stage.visitors().get(id) != null) {
            ifOnline(id, action);
        }
    }

    private void ifInARoom(UUID id, Consumer<LivingEntity> action) {
        stage.mobs().living(id).ifPresent(mob -> action.accept(mob.entity));
        ifVisiting(id, action::accept);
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
