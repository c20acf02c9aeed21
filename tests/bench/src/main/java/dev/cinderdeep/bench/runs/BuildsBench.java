package dev.cinderdeep.bench.runs;

import static dev.cinderdeep.bench.meter.Findings.require;

import dev.cinderdeep.bench.Crypt;
import dev.cinderdeep.bench.meter.Findings;
import dev.cinderdeep.sandbox.harness.Schematic;
import java.util.ArrayList;
import java.util.List;
import net.minestom.server.event.instance.InstanceBlockUpdateEvent;

/** The ticks that a tiny run waits for its first room, alone and while another party's largest room is being built. */
public final class BuildsBench {
    private static final int WARM_UP_ROUNDS = 2;
    private static final int ROUNDS = 9;
    private static final double MOST_RATIO = 2;

    private final Venue venue;
    private final Party tiny;
    private final Party other;
    private int blocksWritten;

    private BuildsBench(Venue venue) {
        this.venue = venue;
        Schematic.largest().writeAsEntrance(venue.sandbox, Venue.PLUGIN + "dungeons/vault/", "");
        venue.install();
        venue.dungeon().chunks().instance().eventNode()
                .addListener(InstanceBlockUpdateEvent.class, _ -> blocksWritten++);
        tiny = venue.gather(1, Party.Pace.HUMAN);
        other = venue.gather(1, Party.Pace.HUMAN);
    }

    public static void run() {
        try (Venue venue = new Venue(Crypt.small(), "performance: { spare-rooms: 0 }")) {
            new BuildsBench(venue).measure();
        }
    }

    private void measure() {
        List<Integer> alone = new ArrayList<>();
        List<Integer> whileSent = new ArrayList<>();
        List<Integer> whileWritten = new ArrayList<>();
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            alone.add(timeTinyRun());

            start(other, "vault");
            whileSent.add(timeTinyRun());

            int before = blocksWritten;
            start(other, "vault");
            venue.sandbox.tickUntil(() -> blocksWritten > before);
            whileWritten.add(timeTinyRun());
        }
        System.out.printf("Ticks of each round: %s alone, %s and %s beside the large room%n", alone, whileSent,
                whileWritten);
        Findings.judge("A tiny run's wait while the large room's pieces and chunks arrive, against alone",
                median(whileSent), median(alone), "ticks", MOST_RATIO);
        Findings.judge("The same while its blocks are written", median(whileWritten), median(alone), "ticks",
                MOST_RATIO);
    }

    /** From the run's start to the player's arrival. All runs are then ended. */
    private int timeTinyRun() {
        start(tiny, "crypt");
        int ticks = venue.sandbox.tickUntil(() -> isInside(tiny));
        require(!isInside(other), "The large room was finished too soon");
        venue.clearUp();
        return ticks;
    }

    /** Returns once the run has begun, as ticks race on while the store's thread waits for the disk. */
    private void start(Party party, String dungeon) {
        long before = startsOf(party);
        venue.sandbox.console("cd admin start " + party.leader().getName() + " " + dungeon);
        venue.sandbox.await(() -> startsOf(party) > before);
    }

    private static long startsOf(Party party) {
        return party.clients().getFirst().screen().chat().stream().filter(line -> line.contains("Entering")).count();
    }

    private boolean isInside(Party party) {
        return party.leader().getWorld() == venue.dungeon();
    }

    private static int median(List<Integer> rounds) {
        return rounds.stream().skip(WARM_UP_ROUNDS).sorted().toList().get(ROUNDS / 2);
    }
}
