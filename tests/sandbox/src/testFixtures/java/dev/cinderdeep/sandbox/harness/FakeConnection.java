package dev.cinderdeep.sandbox.harness;

import static java.util.Objects.requireNonNull;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.common.ClientKeepAlivePacket;
import net.minestom.server.network.packet.client.play.ClientStatusPacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.common.KeepAlivePacket;
import net.minestom.server.network.packet.server.play.ChangeGameStatePacket;
import net.minestom.server.network.packet.server.play.DeathCombatEventPacket;
import net.minestom.server.network.packet.server.play.PlayerPositionAndLookPacket;
import net.minestom.server.network.player.PlayerConnection;

/** The client's end of a connection with no socket. It answers what a client answers unasked. */
final class FakeConnection extends PlayerConnection {
    private final Screen screen;
    private boolean respawnsAtOnce;

    FakeConnection(Screen screen) {
        this.screen = screen;
    }

    void send(ClientPacket packet) {
        requireNonNull(getPlayer()).addPacketToQueue(packet);
    }

    @Override
    public void sendPacket(SendablePacket sendable) {
        // The other kinds are chunks and broadcasts, which would cost time to unpack.
        if (!(sendable instanceof ServerPacket packet) || !isOnline()) {
            return;
        }
        switch (packet) {
            case KeepAlivePacket ping -> send(new ClientKeepAlivePacket(ping.id()));
            // It queues behind the moves already sent, which the server therefore ignores.
            case PlayerPositionAndLookPacket move -> send(new ClientTeleportConfirmPacket(move.teleportId()));
            case ChangeGameStatePacket state
                when state.reason() == ChangeGameStatePacket.Reason.ENABLE_RESPAWN_SCREEN ->
                respawnsAtOnce = state.value() == 1;
            case DeathCombatEventPacket _ when respawnsAtOnce ->
                send(new ClientStatusPacket(ClientStatusPacket.Action.PERFORM_RESPAWN));
            default -> screen.show(packet);
        }
    }

    @Override
    public SocketAddress getRemoteAddress() {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    }
}
