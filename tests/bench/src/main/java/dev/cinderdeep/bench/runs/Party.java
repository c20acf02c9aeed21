package dev.cinderdeep.bench.runs;

import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.network.packet.client.play.ClientCommandChatPacket;
import net.minestom.server.network.packet.client.play.ClientInteractEntityPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionAndRotationPacket;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Bots that play by a client's packets: each fights one of the nearest mobs, and then all walk through one door. */
final class Party {
    private static final double ARMS_REACH = 2.5;
    private static final double FULL_HEALTH = 20;
    private static final int MOBS_TO_SHARE_OUT = 2;

    private final List<FakePlayer> clients;
    private final List<SandboxPlayer> members;
    private final Pace pace;
    private final Random random;
    private Rooms.@Nullable Plot room;
    private int choice;
    private int doorsTaken;
    private int mostDoors = Integer.MAX_VALUE;
    private int runsEnded;
    private int ticks;

    /** The blocks of a tick's step, and the ticks between blows. */
    record Pace(double step, int swingTicks) {
        /** A little under a sprint, and a sword's full recharge. */
        static final Pace HUMAN = new Pace(0.25, 13);
        /** For when only the count of rooms matters. */
        static final Pace HURRIED = new Pace(8, 2);
    }

    Party(List<FakePlayer> clients, Pace pace, long seed) {
        this.clients = clients;
        this.members = clients.stream().map(FakePlayer::player).toList();
        this.pace = pace;
        random = new Random(seed);
        clients.forEach(client -> client.hold(Material.NETHERITE_SWORD));
        for (FakePlayer guest : clients.subList(1, clients.size())) {
            clients.getFirst().run("cd party invite " + guest.player().getName());
            guest.run("cd party accept");
        }
    }

    SandboxPlayer leader() {
        return members.getFirst();
    }

    List<FakePlayer> clients() {
        return clients;
    }

    boolean isInside() {
        return room != null;
    }

    int doorsTaken() {
        return doorsTaken;
    }

    /** It still clears the room behind the last. */
    void haltAfter(int doors) {
        mostDoors = doors;
    }

    int runsEnded() {
        return runsEnded;
    }

    /** The leader's command for the next tick. */
    void type(String command) {
        leader().body().addPacketToQueue(new ClientCommandChatPacket(command));
    }

    /** Takes the leader's diamonds, so that more fit. Returns how many they were. */
    int handInDiamonds() {
        ItemStack[] slots = leader().getInventory().getContents();
        int diamonds = 0;
        for (int slot = 0; slot < slots.length; slot++) {
            if (slots[slot] != null && slots[slot].getType() == Material.DIAMOND) {
                diamonds += slots[slot].getAmount();
                leader().getInventory().setItem(slot, null);
            }
        }
        return diamonds;
    }

    void act(Rooms rooms) {
        follow(rooms.holds(leader()) ? Rooms.Plot.at(leader().position()) : null);
        if (room == null) {
            return;
        }
        ticks++;
        List<SandboxEntity> mobs = rooms.mobsIn(room);
        List<Pos> gates = mobs.isEmpty() && doorsTaken < mostDoors ? rooms.openGatesIn(room) : List.of();
        for (SandboxPlayer member : members) {
            // The mobs' blows land, but a bot doesn't dodge, and a wipe would end the load.
            member.setHealth(FULL_HEALTH);
            if (!mobs.isEmpty()) {
                fight(member, mobs);
            } else if (!gates.isEmpty()) {
                stepTowards(member, gates.get(choice % gates.size()).add(0, 0, -1));
            }
        }
    }

    private void follow(Rooms.@Nullable Plot now) {
        if (room != null && now == null) {
            runsEnded++;
        } else if (room != null && !room.equals(now)) {
            doorsTaken++;
            choice = random.nextInt(Integer.MAX_VALUE);
        }
        room = now;
    }

    private void fight(SandboxPlayer member, List<SandboxEntity> mobs) {
        // Each has a mob to itself, as one that was just hit takes no second blow.
        int rank = members.indexOf(member);
        SandboxEntity mob = mobs.stream().filter(it -> mobs.size() < members.size() * MOBS_TO_SHARE_OUT
                        || it.body().getEntityId() % members.size() == rank)
                .min(Comparator.comparingDouble(member::distanceTo)).orElse(mobs.getFirst());
        if (member.distanceTo(mob) > ARMS_REACH) {
            stepTowards(member, mob.position());
        } else if ((ticks + rank * pace.swingTicks() / members.size()) % pace.swingTicks() == 0) {
            member.body().addPacketToQueue(new ClientInteractEntityPacket(mob.body().getEntityId(),
                    new ClientInteractEntityPacket.Attack(), false));
        }
    }

    private void stepTowards(SandboxPlayer member, Pos goal) {
        Vec left = goal.sub(member.position()).asVec();
        Vec step = left.length() <= pace.step() ? left : left.normalize().mul(pace.step());
        member.body().addPacketToQueue(
                new ClientPlayerPositionAndRotationPacket(member.position().add(step), true, false));
    }
}
