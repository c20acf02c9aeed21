package dev.cinderdeep.bench.world;

import dev.cinderdeep.sandbox.harness.Sandbox;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionAndRotationPacket;
import org.bukkit.Location;
import org.bukkit.entity.Cow;
import org.bukkit.entity.Creeper;
import org.bukkit.entity.Husk;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Pillager;
import org.bukkit.entity.Spider;

/** The players, on a square grid away from the spawn, and the mobs around them. */
final class Crowd {
    static final int PLAYERS = 100;
    private static final int ROW = 10;
    /** A mob has several players in range, and its own is always the nearest. */
    private static final int BLOCKS_APART = 48;
    private static final int MOB_SPREAD = 12;
    private static final int BLOCKS_BETWEEN_FIELDS = 1024;
    /** A little under a sprint. */
    private static final double STEP = 0.25;
    private static final int STEPS_TO_TURN = 25;
    /** None burns by day. */
    private static final List<Class<? extends Mob>> KINDS =
            List.of(Husk.class, Creeper.class, Spider.class, Pillager.class);

    private final Sandbox sandbox;
    private final List<SandboxPlayer> players = new ArrayList<>();
    private final Random random = new Random(0);
    private int field = 1;
    private int steps;
    private int spawned;

    Crowd(Sandbox sandbox) {
        this.sandbox = sandbox;
        sandbox.mobs().freeze();
        for (int index = 0; index < PLAYERS; index++) {
            players.add(sandbox.join("Player" + index).player());
            sendToPost(index);
        }
    }

    /** To as many new chunks, so that the old ones unload with their mobs. */
    void moveOn() {
        field++;
        for (int index = 0; index < PLAYERS; index++) {
            sendToPost(index);
        }
    }

    void setLevel(int level) {
        players.forEach(player -> player.setLevel(level));
    }

    /** Everyone's client sends one step, to and fro. */
    void step() {
        double east = steps++ / STEPS_TO_TURN % 2 == 0 ? STEP : -STEP;
        players.forEach(player -> player.body().addPacketToQueue(
                new ClientPlayerPositionAndRotationPacket(player.position().add(east, 0, 0), true, false)));
    }

    /** By each player in turn. */
    List<Mob> spawn(int count) {
        List<Mob> mobs = new ArrayList<>();
        for (; mobs.size() < count; spawned++) {
            Location place = players.get(spawned % PLAYERS).getLocation()
                    .add(random.nextInt(-MOB_SPREAD, MOB_SPREAD), 0, random.nextInt(-MOB_SPREAD, MOB_SPREAD));
            Mob mob = sandbox.mobs().spawn(KINDS.get(spawned % KINDS.size()), place);
            mob.setRemoveWhenFarAway(false);
            mobs.add(mob);
        }
        return mobs;
    }

    /** It has no level until passive mobs have. */
    Mob spawnCow() {
        return sandbox.mobs().spawn(Cow.class, players.getFirst().getLocation());
    }

    private void sendToPost(int index) {
        SandboxPlayer player = players.get(index);
        player.teleport(new Location(sandbox.world(), field * BLOCKS_BETWEEN_FIELDS + index % ROW * BLOCKS_APART,
                player.getLocation().getY(), index / ROW * BLOCKS_APART));
    }
}
