package dev.cinderdeep.gates;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Effect.GateSite;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.world.DungeonWorld;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** Reports who enters and leaves the gates. It polls, and only while there are gates, so no move event is heard. */
public final class Gates {
    private static final int TICKS_BETWEEN_POLLS = 4;
    /** How far a player may go from a gate that they clicked, and still wait at it. */
    private static final double CLICKED_REACH = 8;
    /** The way out is at least so far from every gate, so that a nudge doesn't lead back in. */
    private static final double CLEARANCE = 1;
    private static final int AIM_REACH = 6;

    private final Server server;
    private final DungeonWorld dungeon;
    private final Events events;
    private final Map<UUID, Passer> passers = new HashMap<>();
    private final Walkers walkers = new Walkers();
    private Sites sites = new Sites(List.of());
    /** Until the next poll. No one enters a gate that was made around them. */
    private boolean areSitesNew;
    private int ticks;

    /** A player outside the dungeon world, since their join, homecoming or respawn. */
    private static final class Passer {
        private UUID world;
        /** The area that they stand in, whether or not they walked in. */
        private @Nullable GateSite area;
        private @Nullable GateSite entered;
        /** In their present world. */
        private @Nullable Location wayOut;
        /** On the ground and clear of the gates, unlike the air over a gate that is a pit. */
        private boolean isWayOutFirm;

        private Passer(UUID world) {
            this.world = world;
        }
    }

    public Gates(Server server, DungeonWorld dungeon, Events events) {
        this.server = server;
        this.dungeon = dungeon;
        this.events = events;
    }

    public void watch(Effect.WatchGates watch) {
        sites = new Sites(watch.sites());
        areSitesNew = true;
        passers.forEach((id, passer) -> {
            if (passer.entered != null && !watch.sites().contains(passer.entered)) {
                leave(id, passer);
            }
        });
        if (sites.isEmpty()) {
            passers.clear();
        }
    }

    public void tick() {
        if (sites.isEmpty() || ++ticks % TICKS_BETWEEN_POLLS != 0) {
            return;
        }
        server.getOnlinePlayers().forEach(this::poll);
        if (areSitesNew) {
            areSitesNew = false;
            reportMissingWorlds();
        }
    }

    private void reportMissingWorlds() {
        for (String name : sites.worlds()) {
            World world = server.getWorld(name);
            if (world == null || world.equals(dungeon.world())) {
                events.add(new Event.WorldMissing(name));
            }
        }
    }

    private void poll(Player player) {
        UUID id = player.getUniqueId();
        walkers.follow(player);
        if (dungeon.holds(player) || player.isDead() || player.getGameMode() == GameMode.SPECTATOR) {
            forget(id);
            return;
        }
        World world = player.getWorld();
        boolean mayEnter = passers.containsKey(id) && !areSitesNew;
        Passer passer = passers.computeIfAbsent(id, unseen -> new Passer(world.getUID()));
        if (!passer.world.equals(world.getUID())) {
            passer.world = world.getUID();
            passer.wayOut = null;
            passer.isWayOutFirm = false;
            leave(id, passer);
        }
        List<GateSite> nearby = sites.in(world);
        if (nearby.isEmpty()) {
            passer.area = null;
        } else {
            follow(player, passer, nearby, mayEnter);
        }
    }

    private void follow(Player player, Passer passer, List<GateSite> nearby, boolean mayEnter) {
        Location feet = player.getLocation();
        GateSite entered = passer.entered;
        if (entered != null && !Sites.isNear(entered, feet, entered.isClicked() ? CLICKED_REACH : 0)) {
            leave(player.getUniqueId(), passer);
        }
        boolean isClear = Sites.areaNear(nearby, feet, CLEARANCE) == null;
        GateSite area = isClear ? null : Sites.areaNear(nearby, feet, 0);
        if (area != null && mayEnter && !area.equals(passer.area)) {
            enter(player.getUniqueId(), passer, area);
        }
        passer.area = area;
        // Player's own isOnGround is deprecated, as the client can lie. A liar only moves their own way out.
        boolean isFirm = isClear && ((Entity) player).isOnGround();
        if (isFirm || area == null && !passer.isWayOutFirm) {
            passer.wayOut = feet;
            passer.isWayOutFirm = isFirm;
        }
    }

    /** Returns whether the block is a gate. */
    boolean click(Player player, Block block, boolean counts) {
        GateSite site = dungeon.holds(block) ? null : sites.clickedAt(block);
        if (site != null && counts) {
            poll(player);
            Passer passer = passers.get(player.getUniqueId());
            if (passer != null) {
                enter(player.getUniqueId(), passer, site);
            }
        }
        return site != null;
    }

    boolean hasWalked(Player player) {
        return walkers.hasWalked(player);
    }

    void quit(UUID player) {
        walkers.forget(player);
        forget(player);
    }

    private void forget(UUID player) {
        Passer passer = passers.remove(player);
        if (passer != null) {
            leave(player, passer);
        }
    }

    private void enter(UUID player, Passer passer, GateSite site) {
        if (!site.equals(passer.entered)) {
            leave(player, passer);
        }
        passer.entered = site;
        events.add(new Event.GateEntered(player, site.gate()));
    }

    private void leave(UUID player, Passer passer) {
        if (passer.entered != null) {
            passer.entered = null;
            events.add(new Event.GateLeft(player));
        }
    }

    /** Where a player who sets out now comes back to: where they stand, unless that is in a gate or at its edge. */
    public Location homeOf(Player player) {
        Location feet = player.getLocation();
        World world = player.getWorld();
        GateSite area = Sites.areaNear(sites.in(world), feet, CLEARANCE);
        Passer passer = passers.get(player.getUniqueId());
        if (area == null || passer == null || !passer.world.equals(world.getUID())) {
            return feet;
        }
        Location out = passer.wayOut;
        if (out == null || Sites.areaNear(sites.in(world), out, 0) != null) {
            // A teleport brought them straight in, or they were there before the gate.
            return area.equals(passer.entered) ? world.getSpawnLocation() : feet;
        }
        double east = out.getX() - (area.min().x() + area.max().x() + 1) / 2.0;
        double south = out.getZ() - (area.min().z() + area.max().z() + 1) / 2.0;
        float awayFromTheGate = (float) Math.toDegrees(Math.atan2(-east, south));
        return new Location(world, out.getX(), out.getY(), out.getZ(), awayFromTheGate, 0);
    }

    public void aim(Effect.Aim aim) {
        Player player = aim.player() == null ? null : server.getPlayer(aim.player());
        World usual = player == null ? server.getWorlds().getFirst() : player.getWorld();
        World world = aim.world() == null ? usual : server.getWorld(aim.world());
        Block target = player == null ? null : player.getTargetBlockExact(AIM_REACH);
        events.add(new Event.Aimed(aim.request(),
                world == null || world.equals(dungeon.world()) ? null : world.getName(),
                player == null ? null : DungeonWorld.footingOf(player.getLocation()),
                target == null ? null : DungeonWorld.blockOf(target.getLocation())));
    }
}
