package dev.cinderdeep.players;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.items.Inventories;
import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.server.Keys;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.world.DungeonWorld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Notices another plugin giving the dungeon world its own inventories, and keeps rewards out of those. Such a plugin
 * may act some ticks after the change of world, so a player is watched for that long, and their rewards wait.
 */
public final class InventorySwaps {
    /** Saved with the player, for as long as their ticket. */
    private static final NamespacedKey SWAPPED = Keys.ours("swapped");
    private static final int TICKS_TO_WATCH = 10;

    private final Plugin plugin;
    private final DungeonWorld dungeon;
    private final Events events;
    private final Map<UUID, Watch> watches = new HashMap<>();

    private record Handover(long parcel, BooleanSupplier give) { }

    private static final class Watch {
        private final Player player;
        private final List<Handover> waiting = new ArrayList<>();
        /** Whether they still have the inventory that they set out with. Null when that is not in question. */
        private @Nullable BooleanSupplier isUnswapped;
        private boolean holdsRewards;
        private int ticksLeft;

        private Watch(Player player) {
            this.player = player;
        }
    }

    public InventorySwaps(Plugin plugin, DungeonWorld dungeon, Events events) {
        this.plugin = plugin;
        this.dungeon = dungeon;
        this.events = events;
    }

    /**
     * Watches a teleport into the dungeon world, and returns whether it arrived.
     *
     * @param lingers whether to go on watching; not in creative mode, where the client may delete the probe
     */
    boolean enter(Player player, boolean lingers, BooleanSupplier teleport) {
        // The teleport would put back what is on the cursor or in the crafting grid, perhaps into the probe's slot.
        Inventories.putAway(player);
        Watch watch = watch(player);
        watch.isUnswapped = fingerprint(player);
        boolean arrived = teleport.getAsBoolean();
        watch.holdsRewards |= arrived;
        look(watch);
        if (!arrived || !lingers) {
            watch.isUnswapped = null;
            look(watch);
        }
        return arrived;
    }

    private static BooleanSupplier fingerprint(Player player) {
        String probe = InventoryProbe.plant(player);
        if (probe != null) {
            return () -> Arrays.stream(player.getInventory().getContents()).map(InventoryProbe::idOf)
                    .anyMatch(probe::equals);
        }
        // With no room for a probe there are dozens of stacks, and no one uses up half of them in a moment.
        List<ItemStack> before = Inventories.copy(player).stream().flatMap(Optional::stream).toList();
        return () -> {
            List<Optional<ItemStack>> now = new ArrayList<>(Inventories.copy(player));
            int left = 0;
            for (ItemStack stack : before) {
                left += now.remove(Optional.of(stack)) ? 1 : 0;
            }
            return 2 * left > before.size();
        };
    }

    /** At a join or a plugin reload. A new core knows of no swap. */
    public void greet(Player player) {
        if (isSwapped(player)) {
            events.add(new Event.InventorySwapped());
        }
        expectSwap(player);
    }

    /** The inventory that comes next may hold a probe that was swapped away, and the present one may not stay. */
    public void expectSwap(Player player) {
        Watch watch = watch(player);
        watch.holdsRewards |= isSwapped(player);
        if (watch.isUnswapped == null || !dungeon.holds(player)) {
            watch.isUnswapped = null;
            InventoryProbe.takeAll(player);
        }
        takeStrayLoans(player);
    }

    private void takeStrayLoans(Player player) {
        if (!dungeon.holds(player)) {
            LentItems.takeAll(player);
        }
    }

    /** Whether the inventory that the player has now may yet be stored as the one that they left at home. */
    public boolean mayYetSwap(Player player) {
        Watch watch = watches.get(player.getUniqueId());
        return watch != null && watch.isUnswapped != null;
    }

    private Watch watch(Player player) {
        // Another plugin's teleport in the quit event leaves a watch on a login that is over.
        Watch watch = watches.compute(player.getUniqueId(),
                (id, known) -> known != null && known.player == player ? known : new Watch(player));
        watch.ticksLeft = TICKS_TO_WATCH;
        return watch;
    }

    public void tick() {
        for (Watch watch : List.copyOf(watches.values())) {
            Steps.attempt(plugin, () -> look(watch));
            if (--watch.ticksLeft == 0) {
                end(watch, true);
            }
        }
    }

    private void look(Watch watch) {
        if (watch.isUnswapped != null && !watch.isUnswapped.getAsBoolean()) {
            watch.isUnswapped = null;
            events.add(new Event.InventorySwapped());
            if (ReturnTicket.isHeldBy(watch.player)) {
                watch.player.getPersistentDataContainer().set(SWAPPED, PersistentDataType.STRING, "true");
            }
        }
        if (watch.isUnswapped == null) {
            InventoryProbe.takeAll(watch.player);
        }
    }

    /** For a player who gets no further tick. What waited for them goes back to the core. */
    public void cutShort(Player player) {
        Watch watch = watches.get(player.getUniqueId());
        if (watch != null) {
            Steps.attempt(plugin, () -> look(watch));
            end(watch, false);
        }
    }

    private void end(Watch watch, boolean isSettled) {
        watches.remove(watch.player.getUniqueId());
        Steps.attempt(plugin, () -> InventoryProbe.takeAll(watch.player));
        Steps.attempt(plugin, () -> takeStrayLoans(watch.player));
        boolean mayGive = isSettled && !hasDungeonInventory(watch.player);
        watch.waiting.forEach(handover -> Steps.attempt(plugin, () -> answer(watch.player, handover, mayGive)));
    }

    /** Gives a parcel only into an inventory that goes home, and tells the core. */
    public void handOver(Player player, long parcel, BooleanSupplier give) {
        Watch watch = watches.get(player.getUniqueId());
        Handover handover = new Handover(parcel, give);
        if (watch != null && watch.holdsRewards) {
            watch.waiting.add(handover);
        } else {
            answer(player, handover, !hasDungeonInventory(player));
        }
    }

    private void answer(Player player, Handover handover, boolean mayGive) {
        boolean received = Receipts.has(player, handover.parcel) || mayGive && handover.give.getAsBoolean();
        events.add(new Event.Given(player.getUniqueId(), handover.parcel, received));
    }

    private boolean hasDungeonInventory(Player player) {
        return isSwapped(player) && dungeon.holds(player);
    }

    private static boolean isSwapped(Player player) {
        return player.getPersistentDataContainer().has(SWAPPED, PersistentDataType.STRING);
    }

    static void forget(Player player) {
        player.getPersistentDataContainer().remove(SWAPPED);
    }
}
