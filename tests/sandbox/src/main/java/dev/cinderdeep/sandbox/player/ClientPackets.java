package dev.cinderdeep.sandbox.player;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.item.Items;
import dev.cinderdeep.sandbox.world.Places;
import java.util.List;
import java.util.function.BiConsumer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.listener.PlayerInputListener;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket;
import net.minestom.server.network.packet.client.play.ClientCloseWindowPacket;
import net.minestom.server.network.packet.client.play.ClientCommandChatPacket;
import net.minestom.server.network.packet.client.play.ClientInputPacket;
import net.minestom.server.network.packet.client.play.ClientInteractEntityPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.client.play.ClientSignedCommandChatPacket;
import net.minestom.server.network.packet.client.play.ClientSpectatePacket;
import net.minestom.server.network.packet.client.play.ClientStatusPacket;
import net.minestom.server.network.packet.client.play.ClientTabCompletePacket;
import net.minestom.server.network.packet.client.play.ClientUseItemPacket;
import net.minestom.server.network.packet.server.play.TabCompletePacket;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.event.player.PlayerToggleSneakEvent;

/** Takes over from Minestom the packets that Bukkit turns into events. */
final class ClientPackets {
    private static final double MOVE_EVENT_DISTANCE_SQUARED = 1.0 / 256;
    private static final float MOVE_EVENT_DEGREES = 10;

    private final SandboxServer server;

    private ClientPackets(SandboxServer server) {
        this.server = server;
    }

    static void listen(SandboxServer server) {
        new ClientPackets(server).listen();
    }

    private void listen() {
        on(ClientCommandChatPacket.class, (player, packet) -> server.commands().typed(player, packet.message()));
        on(ClientSignedCommandChatPacket.class, (player, packet) -> server.commands().typed(player, packet.message()));
        on(ClientTabCompletePacket.class, this::complete);
        on(ClientSpectatePacket.class, this::spectate);
        on(ClientInputPacket.class, this::input);
        on(ClientStatusPacket.class, (player, packet) -> {
            if (packet.action() == ClientStatusPacket.Action.PERFORM_RESPAWN) {
                player.respawn();
            }
        });
        on(ClientInteractEntityPacket.class, (player, packet) -> player.hands().touchEntity(packet));
        on(ClientPlayerActionPacket.class, (player, packet) -> player.hands().act(packet));
        on(ClientPlayerBlockPlacementPacket.class, (player, packet) -> BlockClicks.rightClick(player, packet));
        on(ClientUseItemPacket.class, (player, packet) -> player.hands().use(packet));
        on(ClientClickWindowPacket.class, (player, packet) -> player.windows().click(packet));
        on(ClientCloseWindowPacket.class, (player, _) -> {
            if (!player.isDead()) {
                player.windows().closeUnseen();
            }
        });
        server.engine().process().eventHandler()
            .addListener(net.minestom.server.event.player.PlayerMoveEvent.class, this::move)
            .addListener(ItemDropEvent.class, drop -> {
                // Only a drop from the creative inventory comes this way.
                SandboxPlayer player = requireNonNull(server.players().find(drop.getPlayer().getUuid()));
                server.mainThread().post(() -> player.hands().drop(Items.toBukkit(drop.getItemStack()), false));
            });
    }

    private <P extends ClientPacket> void on(Class<P> type, BiConsumer<SandboxPlayer, P> handler) {
        server.engine().process().packetListener().setPlayListener(type, (packet, body) -> {
            SandboxPlayer player = server.players().find(body.getUuid());
            if (player != null && player.body() == body) {
                handler.accept(player, packet);
            }
        });
    }

    private void complete(SandboxPlayer player, ClientTabCompletePacket packet) {
        String text = packet.text();
        int start = Math.max(text.lastIndexOf(' ') + 1, text.startsWith("/") ? 1 : 0);
        List<TabCompletePacket.Match> matches = server.commands().complete(player, text.replaceFirst("^/", "")).stream()
            .map(match -> new TabCompletePacket.Match(match, null)).toList();
        player.body().sendPacket(new TabCompletePacket(packet.transactionId(), start, text.length() - start, matches));
    }

    /** Listeners still find the player as they were. */
    private void input(SandboxPlayer player, ClientInputPacket packet) {
        boolean wasSneaking = player.isSneaking();
        boolean allowed = packet.shift() == player.body().inputs().shift()
            || server.events().allows(new PlayerToggleSneakEvent(player, packet.shift()));
        PlayerInputListener.listener(packet, player.body());
        if (!allowed) {
            player.body().setSneaking(wasSneaking);
        }
    }

    private void spectate(SandboxPlayer player, ClientSpectatePacket packet) {
        Entity target = server.getEntity(packet.target());
        if (player.isSpectator() && target != null) {
            player.teleport(target.getLocation(), PlayerTeleportEvent.TeleportCause.SPECTATE);
        }
    }

    private void move(net.minestom.server.event.player.PlayerMoveEvent move) {
        SandboxPlayer player = server.players().find(move.getPlayer().getUuid());
        if (player == null || player.isDead()) {
            move.setCancelled(true);
            return;
        }
        Pos from = player.lastAnnouncedPosition();
        Pos to = move.getNewPosition();
        float turned = Math.abs(from.yaw() - to.yaw()) + Math.abs(from.pitch() - to.pitch());
        if (from.distanceSquared(to) <= MOVE_EVENT_DISTANCE_SQUARED && turned <= MOVE_EVENT_DEGREES) {
            return;
        }
        player.setLastAnnouncedPosition(to);
        Location wanted = Places.location(player.getWorld(), to);
        PlayerMoveEvent event = new PlayerMoveEvent(player, Places.location(player.getWorld(), from), wanted.clone());
        if (!server.events().allows(event)) {
            move.setCancelled(true);
            player.relocate(Places.location(player.getWorld(), from));
        } else if (!wanted.equals(event.getTo())) {
            move.setCancelled(true);
            player.teleport(event.getTo());
        }
    }
}
