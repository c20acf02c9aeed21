package dev.cinderdeep.players;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.items.MarkerTool;
import dev.cinderdeep.server.ChunkLoader;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.world.DungeonWorld;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Takes players home by their ticket, and keeps trying until they are there. It needs no core. */
public final class HomeTeleports {
    private static final int TICKS_BETWEEN_TRIES = 20;
    /** It never comes if its world is unloaded meanwhile. */
    private static final int TICKS_TO_WAIT_FOR_A_CHUNK = 200;
    /** After this many refusals, the exit, home and the server's spawn take turns, in case only a place is barred. */
    private static final int TRIES_FOR_THE_FIRST_CHOICE = 5;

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

    /** Returns whether the exit's world is there now. It is looked up again when the player leaves. */
    boolean setExit(Player player, Effect.Location to) {
        ReturnTicket.Exit exit = new ReturnTicket.Exit(to.world(), to.x(), to.y(), to.z(), to.yaw());
        ReturnTicket.of(player).ifPresent(ticket -> ticket.leadingTo(exit).handTo(player));
        World world = plugin.getServer().getWorld(to.world());
        return world != null && !world.equals(dungeon.world());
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
        Server server = plugin.getServer();
        List<Location> choices = new ArrayList<>();
        ReturnTicket.of(trip.player).ifPresent(ticket -> {
            ticket.exitPlace(server).ifPresent(choices::add);
            ticket.place(server).ifPresent(choices::add);
        });
        choices.removeIf(dungeon::holds);
        choices.add(server.getWorlds().getFirst().getSpawnLocation());
        return choices.get(Math.max(0, trip.tries + 1 - TRIES_FOR_THE_FIRST_CHOICE) % choices.size());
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
