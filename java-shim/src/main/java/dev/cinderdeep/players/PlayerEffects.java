package dev.cinderdeep.players;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.items.Items;
import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.server.Health;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.ui.Hud;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;

/** Brings players into rooms and out again, and changes their health and attributes. */
public record PlayerEffects(Plugin plugin, Events events, Visitors visitors, HomeTeleports homeTeleports, Hud hud,
        Warmups warmups) {
    public void place(Effect.Place place) {
        bringIn(place.player(), player -> visitors.place(player, place));
    }

    public void employ(Effect.Employ employ) {
        bringIn(employ.player(), player -> visitors.employ(player, employ));
    }

    public void setExit(Effect.SetExit set) {
        ifVisiting(set.player(), player -> {
            if (!homeTeleports.setExit(player, set.exit())) {
                events.add(new Event.WorldMissing(set.exit().world()));
            }
        });
    }

    public void sendHome(UUID id) {
        leave(id, homeTeleports::send);
    }

    public void release(UUID id) {
        leave(id, homeTeleports::release);
    }

    public void heal(Effect.Heal heal) {
        ifOnline(heal.player(),
                player -> Health.heal(player, heal.amount() + heal.share() * Health.maximum(player).getValue()));
    }

    public void setHealth(Effect.SetHealth set) {
        ifVisiting(set.player(), player -> Health.set(player, set.health()));
    }

    public void bless(Effect.Bless bless) {
        ifVisiting(bless.player(),
                player -> RunBuffs.set(player, bless.maxHealth(), bless.speed(), bless.attackSpeed()));
    }

    public void watchForHarm(Effect.WatchForHarm watch) {
        if (watch.watch()) {
            warmups.begin(watch.player());
        } else {
            warmups.end(watch.player());
        }
    }

    public void readHand(Effect.ReadHand read) {
        ifOnline(read.player(), player -> {
            ItemStack held = player.getInventory().getItemInMainHand();
            Effect.Item item = held.getType().isAir() || LentItems.is(held) ? null : Items.describe(held);
            events.add(new Event.HandRead(read.asker(), read.name(), item));
        });
    }

    /** Only a visitor has the ticket that takes a run's marks off again. */
    public void ifVisiting(UUID id, Consumer<Player> action) {
        if (visitors.get(id) != null) {
            ifOnline(id, action);
        }
    }

    private void bringIn(UUID id, Predicate<Player> way) {
        Player player = plugin.getServer().getPlayer(id);
        if (player != null && way.test(player)) {
            if (homeTeleports.cancel(id)) {
                // Their last run's marks would have come off at home.
                Steps.attempt(plugin, () -> RunBuffs.strip(player));
            }
            events.add(new Event.Arrived(id));
        } else {
            events.add(new Event.NotArrived(id));
        }
    }

    /** An offline player's ticket takes them home when they next join. */
    private void leave(UUID id, Consumer<Player> way) {
        visitors.forget(id);
        Steps.attempt(plugin, () -> hud.clear(id));
        ifOnline(id, way);
    }

    private void ifOnline(UUID id, Consumer<Player> action) {
        Player player = plugin.getServer().getPlayer(id);
        if (player != null) {
            action.accept(player);
        }
    }
}
