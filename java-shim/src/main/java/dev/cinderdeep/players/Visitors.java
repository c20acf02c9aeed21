package dev.cinderdeep.players;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.items.Inventories;
import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.items.MarkerTool;
import dev.cinderdeep.server.Health;
import dev.cinderdeep.world.DungeonWorld;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** The online players whom the core has placed in a room, and where they walk. */
public final class Visitors {
    private final DungeonWorld dungeon;
    private final Events events;
    private final Teleports teleports;
    private final InventorySwaps swaps;
    private final Function<Player, Location> homeOf;
    private final Map<UUID, Visitor> inside = new HashMap<>();
    private final Map<Integer, List<Visitor>> byPlot = new HashMap<>();

    /** One stay in one room. */
    public static final class Visitor {
        private final Player player;
        private final int plot;
        private final Location entry;
        private final GameMode mode;
        private Loadout loadout = new Loadout();
        private Effect.@Nullable Pos reportedAt;
        private double reportedHealth = Double.NaN;
        /** From death until placed again, as a respawn may land anywhere. */
        private boolean fallen;
        private double lastHealth;

        private Visitor(Player player, int plot, Location entry, GameMode mode) {
            this.player = player;
            this.plot = plot;
            this.entry = entry;
            this.mode = mode;
            this.lastHealth = player.getHealth();
        }

        public int plot() {
            return plot;
        }

        public Location entry() {
            return entry.clone();
        }

        public GameMode mode() {
            return mode;
        }

        public Loadout loadout() {
            return loadout;
        }

        public boolean isStanding() {
            return !fallen && mode == GameMode.ADVENTURE;
        }

        public boolean isBuilder() {
            return mode == GameMode.CREATIVE;
        }

        /** Before a blow lands, as a death leaves no trace of it. */
        public void noteHealth() {
            lastHealth = player.getHealth();
        }

        public double lastHealth() {
            return lastHealth;
        }

        public void fall() {
            fallen = true;
        }

        private boolean standsIn(int room) {
            return plot == room && isStanding();
        }
    }

    public Visitors(DungeonWorld dungeon, Events events, Teleports teleports, InventorySwaps swaps,
            Function<Player, Location> homeOf) {
        this.dungeon = dungeon;
        this.events = events;
        this.teleports = teleports;
        this.swaps = swaps;
        this.homeOf = homeOf;
    }

    /** Does what a first entry does, as far as that needs no player. */
    public static void warmUp(Server server) {
        InventoryProbe.warmUp(server);
        ReturnTicket.warmUp();
        SavedCondition.warmUp();
        for (Class<?> part : List.of(Visitor.class, Inventories.class, RunBuffs.class)) {
            try {
                MethodHandles.lookup().ensureInitialized(part);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    public @Nullable Visitor get(UUID player) {
        return inside.get(player);
    }

    /** Whether this is a player in a run whose gear is synced. */
    public boolean isSynced(Entity entity) {
        Visitor visitor = inside.get(entity.getUniqueId());
        return visitor != null && visitor.loadout.isSynced();
    }

    public void forget(UUID player) {
        Visitor visitor = inside.remove(player);
        if (visitor != null) {
            in(visitor.plot).remove(visitor);
            takeBackItems(visitor);
        }
    }

    private static void takeBackItems(Visitor visitor) {
        if (visitor.isBuilder()) {
            // The tool may be on the cursor or in the crafting grid.
            Inventories.putAway(visitor.player);
            MarkerTool.take(visitor.player);
        } else {
            LentItems.takeAll(visitor.player);
        }
    }

    /** Plots are used again and again, so their lists are kept until a new plot comes. */
    private List<Visitor> in(int plot) {
        if (!byPlot.containsKey(plot)) {
            byPlot.values().removeIf(List::isEmpty);
        }
        return byPlot.computeIfAbsent(plot, id -> new ArrayList<>());
    }

    public Stream<Player> allIn(int plot) {
        return in(plot).stream().map(visitor -> visitor.player);
    }

    public Stream<Player> standingIn(int plot) {
        return in(plot).stream().filter(Visitor::isStanding).map(visitor -> visitor.player);
    }

    public Optional<Player> standing(UUID player, int plot) {
        return Optional.ofNullable(inside.get(player)).filter(visitor -> visitor.standsIn(plot))
                .map(visitor -> visitor.player);
    }

    /** Returns whether the player arrived. */
    boolean place(Player player, Effect.Place place) {
        GameMode mode = place.watching() ? GameMode.SPECTATOR : GameMode.ADVENTURE;
        return !player.isDead() && admit(new Visitor(player, place.plot(), dungeon.locate(place.at()), mode));
    }

    /** Returns whether the player arrived. They may come straight from a test run, dead or blessed. */
    boolean employ(Player player, Effect.Employ employ) {
        if (player.isDead()) {
            player.spigot().respawn();
        }
        boolean fromARun = ReturnTicket.isHeldBy(player);
        if (player.isDead()
                || !admit(new Visitor(player, employ.plot(), dungeon.locate(employ.at()), GameMode.CREATIVE))) {
            return false;
        }
        if (fromARun) {
            RunBuffs.strip(player);
        }
        MarkerTool.give(player, employ.toolName(), employ.toolLore());
        return true;
    }

    private boolean admit(Visitor visitor) {
        Player player = visitor.player;
        return dungeon.holds(player) ? move(visitor) : swaps.enter(player, !visitor.isBuilder(), () -> move(visitor));
    }

    /** The ticket is written first, so no crash finds a player inside without one. */
    private boolean move(Visitor visitor) {
        Player player = visitor.player;
        ReturnTicket.issue(player, homeOf);
        if (!teleports.move(player, visitor.entry)) {
            return false;
        }
        Visitor before = inside.put(player.getUniqueId(), visitor);
        in(visitor.plot).add(visitor);
        if (before != null) {
            in(before.plot).remove(before);
            if (before.isBuilder() == visitor.isBuilder()) {
                visitor.loadout = before.loadout;
            } else {
                takeBackItems(before);
            }
        }
        player.setGameMode(visitor.mode);
        takePerks(visitor);
        return true;
    }

    /** Perk plugins grant them again after each teleport, with no event. */
    private static void takePerks(Visitor visitor) {
        if (visitor.mode == GameMode.ADVENTURE && visitor.player.getAllowFlight()) {
            visitor.player.setAllowFlight(false);
        }
        if (visitor.mode == GameMode.ADVENTURE && visitor.player.isInvulnerable()) {
            visitor.player.setInvulnerable(false);
        }
    }

    /** Polling sees every way of moving, also those that fire no move event. */
    public void tick() {
        for (Visitor visitor : List.copyOf(inside.values())) {
            if (!visitor.fallen && !visitor.player.isDead()) {
                report(visitor);
            }
        }
    }

    private void report(Visitor visitor) {
        UUID id = visitor.player.getUniqueId();
        Location at = visitor.player.getLocation();
        Effect.Pos block = DungeonWorld.footingOf(at);
        if (!dungeon.holds(at)) {
            forget(id);
            events.add(new Event.Escaped(id));
            return;
        }
        takePerks(visitor);
        if (visitor.isBuilder() && block.y() < dungeon.world().getMinHeight()) {
            // Nothing hurts a builder, so the fall would never end.
            teleports.move(visitor.player, visitor.entry);
            visitor.player.setFlying(visitor.player.getAllowFlight());
        } else if (!block.equals(visitor.reportedAt)) {
            visitor.reportedAt = block;
            events.add(new Event.Moved(id, block));
        }
        if (visitor.isStanding()) {
            reportHealth(visitor);
        }
    }

    private void reportHealth(Visitor visitor) {
        // A lowered maximum cuts the health only in the player's next tick.
        double share = Math.min(1, Health.share(visitor.player));
        if (share != visitor.reportedHealth) {
            visitor.reportedHealth = share;
            events.add(new Event.HealthChanged(visitor.player.getUniqueId(), share));
        }
    }
}
