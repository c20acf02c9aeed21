package dev.cinderdeep.kills.server;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Sandbox;
import dev.cinderdeep.sandbox.player.Players;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import dev.cinderdeep.sandbox.world.Places;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.network.packet.client.play.ClientCommandChatPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionAndRotationPacket;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/** A fake player whose steps and commands wait for the next tick, so that all players act in the same one. */
final class Client {
    private static final double STRIDE = 0.75;
    private static final double ARMS_REACH = 2;
    /** Beyond any corner of a room, and short of the next plot. */
    private static final double SIGHT = 24;

    final String name;
    final UUID id;
    private final Sandbox sandbox;
    private final int seat;
    private @Nullable FakePlayer fake;
    private int linesRead;
    private int barsRead;

    Client(Sandbox sandbox, String name, int seat) {
        this.sandbox = sandbox;
        this.name = name;
        this.seat = seat;
        id = Players.offlineId(name);
    }

    boolean isOnline() {
        return fake != null;
    }

    void join() {
        fake = sandbox.join(name);
        linesRead = 0;
        barsRead = 0;
        belongings().equipIfNew();
    }

    void quit() {
        fake().quit();
        fake = null;
    }

    FakePlayer fake() {
        return requireNonNull(fake);
    }

    SandboxPlayer player() {
        return fake().player();
    }

    Belongings belongings() {
        return new Belongings(player(), seat, sandbox.world());
    }

    /** The sidebar shows once the run has taken the player in. */
    boolean isPlaying() {
        return player().getWorld() != sandbox.world() && !player().isDead()
            && !fake().screen().sidebar().isEmpty();
    }

    List<String> newChat() {
        List<String> chat = fake().screen().chat();
        List<String> unread = chat.subList(linesRead, chat.size());
        linesRead = chat.size();
        return unread;
    }

    List<String> newActionBars() {
        List<String> bars = fake().screen().actionBars();
        List<String> unread = bars.subList(barsRead, bars.size());
        barsRead = bars.size();
        return unread;
    }

    /** Takes a step toward the block, or clicks it from there. */
    void goAndClick(Block block) {
        Location middle = block.getLocation().add(0.5, 0, 0.5);
        if (middle.distance(player().getLocation()) > ARMS_REACH) {
            stepToward(middle);
        } else {
            player().body().addPacketToQueue(new ClientPlayerBlockPlacementPacket(PlayerHand.MAIN,
                Places.pos(block.getLocation()), BlockFace.TOP, 0.5f, 1, 0.5f, false, false, 0));
        }
    }

    void type(String command) {
        player().body().addPacketToQueue(new ClientCommandChatPacket(command));
    }

    void stepToward(Location goal) {
        Pos here = player().position();
        Vec way = Places.pos(goal).sub(here).asVec();
        Pos next = here.add(way.length() <= STRIDE ? way : way.normalize().mul(STRIDE));
        player().body().addPacketToQueue(new ClientPlayerPositionAndRotationPacket(next, true, false));
    }

    <T extends Entity> Stream<T> inSight(Class<T> type) {
        Location here = player().getLocation();
        return player().getWorld().getEntities().stream().filter(type::isInstance).map(type::cast)
            .filter(entity -> entity.isValid() && entity.getLocation().distanceSquared(here) < SIGHT * SIGHT);
    }

    @Override
    public String toString() {
        return fake == null ? name + " is offline" : fake.toString();
    }
}
