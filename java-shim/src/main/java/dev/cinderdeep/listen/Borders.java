package dev.cinderdeep.listen;

import dev.cinderdeep.apply.Bypass;
import dev.cinderdeep.apply.Stage;
import dev.cinderdeep.apply.Visitors.Visitor;
import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Event.Refusal;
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
public record Borders(Stage stage, Core core) implements Listener {
    /** What may move a player within a room: anti-cheat setbacks, skills, an admin. No pearl, fruit or menu. */
    private static final Set<TeleportCause> WITHIN_A_ROOM =
            EnumSet.of(TeleportCause.PLUGIN, TeleportCause.COMMAND, TeleportCause.UNKNOWN, TeleportCause.DISMOUNT);

    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void onTeleport(PlayerTeleportEvent event) {
        Player player = event.getPlayer();
        Location to = event.getTo();
        if (to == null || stage.teleports().isOurs(player)) {
            return;
        }
        if (stage.builders().include(player)) {
            if (!WITHIN_A_ROOM.contains(event.getCause()) || !stage.builders().mayGo(player, to)) {
                Refusals.refuse(stage, event, player, Refusal.TELEPORT);
            }
        } else if (stage.visitors().get(player.getUniqueId()) != null) {
            refuseUnless(event, player, Refusal.TELEPORT,
                    () -> stage.dungeon().holds(to) && WITHIN_A_ROOM.contains(event.getCause())
                            && core.mayTeleport(player.getUniqueId(), to.getBlockX(), to.getBlockY(), to.getBlockZ()));
        } else if (stage.dungeon().holds(to) && !Bypass.isHeldBy(player)) {
            Refusals.refuse(stage, event, player, Refusal.TRESPASS);
        }
    }

    /** First, as some plugins run their commands from this event. */
    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    public void onCommand(PlayerCommandPreprocessEvent event) {
        Player player = event.getPlayer();
        if (stage.dungeon().holds(player) && !Bypass.isHeldBy(player) && !stage.builders().include(player)) {
            refuseUnless(event, player, Refusal.COMMAND, () -> core.mayRun(event.getMessage()));
        }
    }

    /** World managers set their own game mode a moment after a change of world, for operators too. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void onGameMode(PlayerGameModeChangeEvent event) {
        Visitor visitor = stage.visitors().get(event.getPlayer().getUniqueId());
        if (visitor == null || event.getNewGameMode() == visitor.mode()) {
            return;
        }
        boolean looksAround = visitor.isBuilder() && event.getNewGameMode() == GameMode.SPECTATOR
                && Bypass.isHeldBy(event.getPlayer());
        event.setCancelled(!looksAround);
    }

    /** Cancels before it asks, as the server lets an event go on when its listener throws. */
    private void refuseUnless(Cancellable event, Player player, Refusal what, BooleanSupplier allowed) {
        event.setCancelled(true);
        if (allowed.getAsBoolean()) {
            event.setCancelled(false);
        } else {
            Refusals.explain(stage, player, what);
        }
    }
}
