package dev.cinderdeep.bench.runs;

import static dev.cinderdeep.bench.meter.Findings.require;

import dev.cinderdeep.bench.Crypt;
import dev.cinderdeep.bench.meter.Findings;
import dev.cinderdeep.bench.meter.Meter;
import dev.cinderdeep.bench.meter.Meter.Reading;
import dev.cinderdeep.bench.meter.Phase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.minestom.server.event.instance.InstanceBlockUpdateEvent;
import org.bukkit.World;

/** The worst tick while many runs start at once with no room built, against a world for each run. */
public final class StartsBench {
    private static final int RUNS = 20;
    private static final int WARM_UP_ROUNDS = 3;
    private static final int ROUNDS = 5;
    /** With no block written for so long, the rooms behind the first doors stand too. */
    private static final int QUIET_TICKS = 100;
    private static final int MOST_TICKS = 20_000;
    private static final double MOST_RATIO = 0.05;
    private static final double MOST_RATIO_WHEN_COLD = 0.1;

    private final Venue venue;
    private final Meter meter;
    private final List<Phase> pooled = new ArrayList<>();
    private final List<Phase> pasted = new ArrayList<>();
    private int quietTicks;

    private StartsBench(Venue venue) {
        this.venue = venue;
        meter = venue.installMetered();
        venue.dungeon().chunks().instance().eventNode().addListener(InstanceBlockUpdateEvent.class, _ -> {
            quietTicks = 0;
        });
        for (int run = 0; run < RUNS; run++) {
            venue.gather(1, Party.Pace.HUMAN);
        }
    }

    public static void run() {
        try (Venue venue = new Venue(new Crypt(8, "medium", 2, "1", 1), "performance: { spare-rooms: 0 }")) {
            new StartsBench(venue).measure();
        }
    }

    private void measure() {
        System.out.println(Phase.HEADING);
        for (int round = 1; round <= WARM_UP_ROUNDS + ROUNDS; round++) {
            pooled.add(startRuns("Round " + round + ": 20 runs start"));
            RoomCopy room = RoomCopy.around(venue.parties.getFirst().leader());
            venue.clearUp();
            pasted.add(makeWorlds(round, room));
            System.out.printf("%s%n%s%n", pooled.getLast().row(), pasted.getLast().row());
        }
        Findings.judge("Worst tick, against a world and a room for each", typicalWorst(pooled, Reading::cpu),
                typicalWorst(pasted, Reading::cpu), "ms", MOST_RATIO);
        Findings.compare("The same, with the rest of the sandbox's tick", typicalWorst(pooled, Reading::whole),
                typicalWorst(pasted, Reading::whole), "ms");
        Findings.judge("Worst tick in the first round, on a cold JVM", pooled.getFirst().worst(),
                pasted.getFirst().worst(), "ms", MOST_RATIO_WHEN_COLD);
    }

    private Phase startRuns(String name) {
        List<Reading> ticks = new ArrayList<>();
        ticks.add(meter.tick(() -> venue.parties.forEach(party ->
                meter.console("cd admin start " + party.leader().getName() + " crypt"))));
        quietTicks = 0;
        while (venue.dungeon().players().count() < RUNS || quietTicks++ < QUIET_TICKS) {
            require(ticks.size() < MOST_TICKS, "A run never started");
            ticks.add(meter.tick());
        }
        return new Phase(name, ticks);
    }

    private Phase makeWorlds(int round, RoomCopy room) {
        List<World> worlds = new ArrayList<>();
        Reading tick = meter.tick(() -> meter.count(() -> {
            for (int run = 0; run < RUNS; run++) {
                worlds.add(room.pasteInNewWorld(venue.sandbox.server(), "run_" + round + "_" + run));
            }
        }));
        worlds.forEach(world -> venue.sandbox.server().unloadWorld(world, false));
        return new Phase("Round %d: 20 worlds, %d blocks each".formatted(round, room.size()), List.of(tick));
    }

    /** The median of the warm rounds' worst ticks. */
    private static double typicalWorst(List<Phase> rounds, ToDoubleFunction<Reading> clock) {
        return rounds.stream().skip(WARM_UP_ROUNDS).map(round -> round.percentile(100, clock))
                .sorted(Comparator.naturalOrder()).toList().get(ROUNDS / 2);
    }
}
