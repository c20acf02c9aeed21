package dev.cinderdeep.gear;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.players.InventorySwaps;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.players.Visitors.Visitor;
import dev.cinderdeep.server.Steps;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** Decides when each player's lent items are put right. */
public final class Loans {
    private static final int TICKS_BETWEEN_TRIES = 20;
    private static final int TICKS_TO_WATCH_A_JOIN = 600;

    private final Plugin plugin;
    private final Events events;
    private final Visitors visitors;
    private final InventorySwaps swaps;
    private final Set<UUID> due = new HashSet<>();
    /** They have been told so. */
    private final Set<UUID> shortOfRoom = new HashSet<>();
    private final Map<UUID, Long> watchedUntil = new HashMap<>();
    private long ticks;

    public Loans(Plugin plugin, Events events, Visitors visitors, InventorySwaps swaps) {
        this.plugin = plugin;
        this.events = events;
        this.visitors = visitors;
        this.swaps = swaps;
    }

    /** For use inside an event, as the server has yet to finish with the item. */
    void settleNextTick(Player player) {
        Visitor visitor = visitors.get(player.getUniqueId());
        if (visitor != null && !visitor.loadout().loans().isEmpty()) {
            due.add(player.getUniqueId());
        }
    }

    /** A plugin that shares inventories between servers overwrites the player's some time after the join. */
    void watchAfterJoin(Player player) {
        watchedUntil.put(player.getUniqueId(), ticks + TICKS_TO_WATCH_A_JOIN);
    }

    void settle(Player player) {
        UUID id = player.getUniqueId();
        Visitor visitor = visitors.get(id);
        if (visitor == null) {
            shortOfRoom.remove(id);
        } else if (swaps.mayYetSwap(player)) {
            due.add(id);
        } else if (new LoanInventory(player).match(visitor.loadout().loans())) {
            shortOfRoom.remove(id);
        } else if (shortOfRoom.add(id)) {
            events.add(new Event.Refused(id, Event.Refusal.NO_ROOM));
        }
    }

    public void tick() {
        if (++ticks % TICKS_BETWEEN_TRIES == 0) {
            shortOfRoom.removeIf(id -> visitors.get(id) == null);
            due.addAll(shortOfRoom);
            watchedUntil.values().removeIf(end -> end < ticks);
            watchedUntil.keySet().stream().map(plugin.getServer()::getPlayer).filter(Objects::nonNull)
                    .forEach(this::settleNextTick);
        }
        for (UUID id : List.copyOf(due)) {
            due.remove(id);
            Player player = plugin.getServer().getPlayer(id);
            if (player != null) {
                Steps.attempt(plugin, () -> settle(player));
            }
        }
    }
}
