package dev.cinderdeep.protection;

import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Event.Refusal;
import dev.cinderdeep.players.Builders;
import dev.cinderdeep.players.BypassPermission;
import dev.cinderdeep.players.Teleports;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.players.Visitors.Visitor;
import dev.cinderdeep.world.DungeonWorld;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;
import org.bukkit.event.player.PlayerGameModeChangeEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.event.player.PlayerTeleportEvent.TeleportCause;

/** Keeps players in their room, and everyone else out of it. */
public record BoundaryProtection(DungeonWorld dungeon, Teleports teleports, Visitors visitors, Builders builders,
        Refusals refusals, Core core) implements Listener {
    /** What may move a player within a room: anti-cheat setbacks, skills, an admin. No pearl, fruit or menu. */
    private static final Set<TeleportCause> WITHIN_A_ROOM =
            EnumSet.of(TeleportCause.PLUGIN, TeleportCause.COMMAND, TeleportCause.UNKNOWN, TeleportCause.DISMOUNT);

    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void onTeleport(PlayerTeleportEvent event) {
        Player player = event.getPlayer();
        Location to = event.getTo();
        if (to == null || teleports.isOurs(player)) {
            return;
        }
        if (builders.include(player)) {
            if (!WITHIN_A_ROOM.contains(event.getCause()) || !builders.mayGo(player, to)) {
                refusals.refuse(event, player, Refusal.TELEPORT);
            }
        } else if (visitors.get(player.getUniqueId()) != null) {
            refuseUnless(event, player, Refusal.TELEPORT,
                    () -> dungeon.holds(to) && WITHIN_A_ROOM.contains(event.getCause())
                            && core.mayTeleport(player.getUniqueId(), to.getBlockX(), to.getBlockY(), to.getBlockZ()));
        } else if (dungeon.holds(to) && !BypassPermission.isHeldBy(player)) {
            refusals.refuse(event, player, Refusal.TRESPASS);
        }
    }

    /** First, as some plugins run their commands from this event. */
    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    public void onCommand(PlayerCommandPreprocessEvent event) {
        Player player = event.getPlayer();
        if (dungeon.holds(player) && !BypassPermission.isHeldBy(player) && !builders.include(player)) {
            refuseUnless(event, player, Refusal.COMMAND, () -> core.mayRun(event.getMessage()));
        }
    }

    /** World managers set their own game mode a moment after a change of world, for operators too. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void onGameMode(PlayerGameModeChangeEvent event) {
        Visitor visitor = visitors.get(event.getPlayer().getUniqueId());
        if (visitor == null || event.getNewGameMode() == visitor.mode()) {
            return;
        }
        boolean looksAround = visitor.isBuilder() && event.getNewGameMode() == GameMode.SPECTATOR
                && BypassPermission.isHeldBy(event.getPlayer());
        event.setCancelled(!looksAround);
    }

    /** Cancels before it asks, as the server lets an event go on when its listener throws. */
    private void refuseUnless(Cancellable event, Player player, Refusal what, BooleanSupplier allowed) {
        event.setCancelled(true);
        if (allowed.getAsBoolean()) {
            event.setCancelled(false);
        } else {
            refusals.explain(player, what);
        }
    }
}
