package dev.cinderdeep.bench.runs;

import static dev.cinderdeep.bench.meter.Findings.require;

import dev.cinderdeep.bench.Crypt;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;

/** Whether anything grows over a long life. */
public final class SoakBench {
    private static final int RUNS = 10_000;
    private static final int RUNS_AT_ONCE = 20;
    private static final int RELOADS = 200;
    private static final int FLOORS = 1000;
    private static final int DOORS_A_FLOOR = 2;

    private final Venue venue;
    /** How many runs each party has asked for. */
    private final Map<Party, Integer> started = new HashMap<>();
    private int diamonds;

    private SoakBench(Venue venue, int parties) {
        this.venue = venue;
        venue.install();
        for (int party = 0; party < parties; party++) {
            started.put(venue.gather(1, Party.Pace.HURRIED), 0);
        }
    }

    public static void runs() {
        soak("After 10,000 runs", RUNS, RUNS_AT_ONCE, (bench, runs) -> bench.playRuns(runs / RUNS_AT_ONCE));
    }

    /** Each changes every room while a run is in the old ones. */
    public static void reloads() {
        soak("After 200 reloads of the files", RELOADS, 1, (bench, reloads) -> bench.eachRun(reloads, run -> {
            bench.start(bench.party());
            bench.venue.playUntil(bench.party()::isInside);
            bench.venue.write(new Crypt(Crypt.small().halls(), "small", 1, "1", 1 + run % 2));
            bench.venue.reloadFiles();
        }));
    }

    /** Each loads the classes and the native library anew, and a run follows. */
    public static void restarts() {
        soak("After 200 reloads of the plugin", RELOADS, 1,
                (bench, reloads) -> bench.eachRun(reloads, _ -> bench.venue.reloadPlugin()));
    }

    public static void endless() {
        soak("After floor 1,000", FLOORS, 1, SoakBench::descend);
    }

    /** Whatever is counted, each pays one diamond, which proves that it was won and went through the database. */
    private static void soak(String when, int count, int parties, ObjIntConsumer<SoakBench> goOnTo) {
        try (Venue venue = new Venue(Crypt.small(), "")) {
            SoakBench bench = new SoakBench(venue, parties);
            goOnTo.accept(bench, count / 10);
            Holdings early = bench.rest(count / 10);
            goOnTo.accept(bench, count);
            bench.rest(count).judge(when, early);
        }
    }

    private Holdings rest(int diamondsDue) {
        Holdings holdings = Holdings.of(venue);
        venue.parties.forEach(party -> diamonds += party.handInDiamonds());
        require(diamonds == diamondsDue, diamonds + " diamonds were paid, not " + diamondsDue);
        return holdings;
    }

    private void eachRun(int last, IntConsumer before) {
        for (int run = party().runsEnded() + 1; run <= last; run++) {
            before.accept(run);
            playRuns(run);
        }
    }

    private void playRuns(int each) {
        venue.playUntil(() -> {
            venue.parties.stream().filter(party -> party.runsEnded() < each).forEach(this::start);
            return venue.parties.stream().allMatch(party -> party.runsEnded() == each);
        });
    }

    /** Unless its last run is still under way. */
    private void start(Party party) {
        if (started.replace(party, party.runsEnded(), party.runsEnded() + 1)) {
            party.type("cd play crypt");
        }
    }

    /** Stops in the floor's boss room, once it is clear. */
    private void descend(int floor) {
        if (!party().isInside()) {
            party().type("cd play crypt endless");
        }
        party().haltAfter(floor * DOORS_A_FLOOR);
        venue.playUntil(() -> party().doorsTaken() == floor * DOORS_A_FLOOR
                && !new Rooms(venue.dungeon()).openGatesIn(Rooms.Plot.at(party().leader().position())).isEmpty());
    }

    private Party party() {
        return venue.parties.getFirst();
    }
}
