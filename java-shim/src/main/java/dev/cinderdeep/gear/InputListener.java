package dev.cinderdeep.gear;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.players.Loadout;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.players.Visitors.Visitor;
import dev.cinderdeep.server.Clicks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.event.player.PlayerToggleSneakEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Reports the keys and items with which a standing player casts. */
public final class InputListener implements Listener {
    /** One click can arrive twice, and a held button repeats every 4 ticks. */
    private static final int TICKS_OF_ONE_CLICK = 6;
    /** The ends of their ids. */
    private static final List<String> FIXTURES = List.of("lever", "_button", "chest");

    private final Events events;
    private final Visitors visitors;
    private final Map<UUID, Click> lastClicks = new HashMap<>();

    private record Click(Effect.Input input, int age) { }

    public InputListener(Events events, Visitors visitors) {
        this.events = events;
        this.visitors = visitors;
    }

    /** First, so that a skill plugin finds the key taken. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void onSwap(PlayerSwapHandItemsEvent event) {
        Player player = event.getPlayer();
        if (loadoutOf(player).filter(Loadout::hearsSwap).isPresent()) {
            event.setCancelled(true);
            press(player, player.isSneaking() ? Effect.Input.ULTIMATE : Effect.Input.SKILL);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onSneak(PlayerToggleSneakEvent event) {
        if (event.isSneaking() && loadoutOf(event.getPlayer()).filter(Loadout::hearsSneak).isPresent()) {
            press(event.getPlayer(), Effect.Input.SNEAK);
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onUse(PlayerInteractEvent event) {
        Player player = event.getPlayer();
        Effect.Input input = Clicks.isRight(event) ? inputOf(player, event.getItem()) : null;
        if (input == null) {
            return;
        }
        event.setCancelled(true);
        if (isOnAFixture(event)) {
            return;
        }
        // The client goes on to the other hand when the first seems to do nothing.
        if (event.getHand() == EquipmentSlot.HAND
                || inputOf(player, player.getInventory().getItemInMainHand()) == null) {
            click(player, input);
        }
    }

    /** As in the game, pulling a lever or opening a chest uses up no flask, unless the player sneaks. */
    private static boolean isOnAFixture(PlayerInteractEvent event) {
        Block block = event.getClickedBlock();
        return block != null && !event.getPlayer().isSneaking()
                && FIXTURES.stream().anyMatch(block.getType().getKey().getKey()::endsWith);
    }

    private void click(Player player, Effect.Input input) {
        int now = player.getTicksLived();
        Click last = lastClicks.get(player.getUniqueId());
        boolean isNew = last == null || last.input != input || Math.abs(now - last.age) > TICKS_OF_ONE_CLICK;
        // A held button drinks one flask, but casts an ability whenever it is ready.
        if (isNew || input == Effect.Input.FLASK) {
            lastClicks.put(player.getUniqueId(), new Click(input, now));
        }
        if (isNew) {
            press(player, input);
        }
    }

    @EventHandler
    public void onQuit(PlayerQuitEvent event) {
        lastClicks.remove(event.getPlayer().getUniqueId());
    }

    private Effect.@Nullable Input inputOf(Player player, @Nullable ItemStack item) {
        return loadoutOf(player)
                .flatMap(loadout -> Optional.ofNullable(LentItems.loanOf(item)).map(loadout.loans()::get))
                .map(Effect.Loan::input).orElse(null);
    }

    private Optional<Loadout> loadoutOf(Player player) {
        return Optional.ofNullable(visitors.get(player.getUniqueId())).filter(Visitor::isStanding)
                .map(Visitor::loadout);
    }

    private void press(Player player, Effect.Input input) {
        events.add(new Event.Pressed(player.getUniqueId(), input));
    }
}
