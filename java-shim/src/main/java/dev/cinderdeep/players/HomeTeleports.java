package dev.cinderdeep.players;

import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.items.MarkerTool;
import dev.cinderdeep.server.ChunkLoader;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.world.DungeonWorld;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Takes players home by their ticket, and keeps trying until they are there. It needs no core. */
public final class HomeTeleports {
    private static final int TICKS_BETWEEN_TRIES = 20;
    /** It never comes if its world is unloaded meanwhile. */
    private static final int TICKS_TO_WAIT_FOR_A_CHUNK = 200;
    /** After this many refusals, every other try is for the server's spawn, in case only the place is barred. */
    private static final int TRIES_BEFORE_SPAWN = 5;

    private final Plugin plugin;
    private final DungeonWorld dungeon;
    private final ChunkLoader chunks;
    private final Teleports teleports;
    private final Map<UUID, Trip> trips = new HashMap<>();

    private static final class Trip {
        private final Player player;
        private int tries;
        private int ticksToNextTry;

        private Trip(Player player) {
            this.player = player;
        }
    }

    public HomeTeleports(Plugin plugin, DungeonWorld dungeon, ChunkLoader chunks, Teleports teleports) {
        this.plugin = plugin;
        this.dungeon = dungeon;
        this.chunks = chunks;
        this.teleports = teleports;
    }

    /** Whether the player holds a ticket, or is in the dungeon world with no leave to be. */
    public boolean isAway(Player player) {
        return ReturnTicket.isHeldBy(player) || dungeon.holds(player) && !BypassPermission.isHeldBy(player);
    }

    /** The name of the world that the player is in, or came into the dungeon from. */
    public @Nullable String homeWorld(Player player) {
        World world = dungeon.holds(player)
                ? ReturnTicket.of(player).map(ticket -> plugin.getServer().getWorld(ticket.world())).orElse(null)
                : player.getWorld();
        return world == null ? null : world.getName();
    }

    public void send(Player player) {
        Trip trip = new Trip(player);
        if (isAway(player) && trips.putIfAbsent(player.getUniqueId(), trip) == null) {
            setOut(trip);
        }
    }

    /** Returns whether the player was on their way. */
    public boolean cancel(UUID player) {
        return trips.remove(player) != null;
    }

    public void tick() {
        for (Trip trip : List.copyOf(trips.values())) {
            if (--trip.ticksToNextTry == 0) {
                setOut(trip);
            }
        }
    }

    /** At shutdown no later tick comes. Whoever can't go now keeps the ticket for their next join. */
    public void finishNow() {
        for (Trip trip : List.copyOf(trips.values())) {
            Steps.attempt(plugin, () -> travel(trip, destination(trip)));
        }
    }

    private void setOut(Trip trip) {
        trip.ticksToNextTry = TICKS_TO_WAIT_FOR_A_CHUNK;
        Location to = destination(trip);
        chunks.whenSafelyLoaded(Objects.requireNonNull(to.getWorld()), to.getBlockX() >> 4, to.getBlockZ() >> 4,
                () -> travel(trip, to));
    }

    private Location destination(Trip trip) {
        boolean homeIsBarred = trip.tries >= TRIES_BEFORE_SPAWN && trip.tries % 2 == 1;
        return ReturnTicket.of(trip.player).flatMap(ticket -> ticket.place(plugin.getServer()))
                .filter(home -> !homeIsBarred && !dungeon.holds(home))
                .orElseGet(() -> plugin.getServer().getWorlds().getFirst().getSpawnLocation());
    }

    private void travel(Trip trip, Location to) {
        Player player = trip.player;
        if (trips.get(player.getUniqueId()) != trip) {
            return;
        }
        trip.ticksToNextTry = TICKS_BETWEEN_TRIES;
        if (player.isDead()) {
            return;
        }
        trip.tries++;
        if (teleports.move(player, to)) {
            restore(player);
        }
    }

    /** Gives back all but the place. No one is left in the dungeon world, though. */
    void release(Player player) {
        if (dungeon.holds(player)) {
            send(player);
        } else {
            restore(player);
        }
    }

    private void restore(Player player) {
        cancel(player.getUniqueId());
        Steps.attempt(plugin, () -> MarkerTool.take(player));
        Steps.attempt(plugin, () -> LentItems.takeAll(player));
        if (!ReturnTicket.isHeldBy(player)) {
            return;
        }
        Optional<ReturnTicket> ticket = ReturnTicket.of(player);
        GameMode mode = ticket.map(ReturnTicket::mode).orElseGet(plugin.getServer()::getDefaultGameMode);
        Steps.attempt(plugin, () -> player.setGameMode(mode));
        Steps.attempt(plugin, () -> ticket.ifPresent(held -> held.restoreAbilities(player)));
        Steps.attempt(plugin, () -> RunBuffs.strip(player));
        Steps.attempt(plugin, () -> SavedCondition.settleAtHome(player));
        InventorySwaps.forget(player);
        ReturnTicket.discard(player);
    }
}
