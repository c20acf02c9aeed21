package dev.cinderdeep.bench.runs;

import static dev.cinderdeep.bench.meter.Findings.compare;
import static dev.cinderdeep.bench.meter.Findings.judge;
import static dev.cinderdeep.bench.meter.Findings.require;

import dev.cinderdeep.bench.Crypt;
import dev.cinderdeep.bench.meter.Memory;
import dev.cinderdeep.bench.meter.Meter;
import dev.cinderdeep.bench.meter.Phase;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.lang.management.ManagementFactory;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A server with 100 dungeons of 100 rooms, against a server with one. */
public final class DungeonsBench {
    private static final int DUNGEONS = 100;
    private static final int HALLS = 99;
    private static final int RELOADS = 3;
    /** Each of these runs takes a new place in the top ten. */
    private static final int ROUNDS = 9;
    private static final int TICKS_TO_PUBLISH = 40;
    private static final int TICKS_A_MINUTE = 1200;
    /** For the store's thread, which a real tick gives 50 ms. */
    private static final long NANOS_BETWEEN_TICKS = 5_000_000;
    /** What release 0.1.0 took for as many rooms. */
    private static final double RELEASE_MILLIS = 18_000;
    private static final double RELEASE_MEGABYTES = 450;
    private static final double A_FIFTH = 0.2;
    /** Medians of a few milliseconds differ by this much between two servers that are alike. */
    private static final double THE_SAME = 1.5;
    private static final double FLAT_MEMORY = 1.2;

    private final Venue venue;
    private final int dungeons;
    private int edits;

    /** Times are in milliseconds, and memory in megabytes. */
    private record Costs(double start, double memory, double check, double reloadOne, double reloadAll,
            double residentAtFirst, double residentAfterOne, double residentAfterAll, double ranking, double minute) { }

    private DungeonsBench(Venue venue, int dungeons) {
        this.venue = venue;
        this.dungeons = dungeons;
    }

    public static void run() {
        // For the JIT.
        costsOf(1);
        Costs one = costsOf(1);
        Costs many = costsOf(DUNGEONS);
        compare("The start, on the server's thread, 100 dungeons against 1", many.start, one.start, "ms");
        judge("The same against release 0.1.0's figure", many.start, RELEASE_MILLIS, "ms", A_FIFTH);
        compare("Native memory, 100 dungeons against 1", many.memory, one.memory, "MB");
        judge("The same against release 0.1.0's figure", many.memory, RELEASE_MEGABYTES, "MB", A_FIFTH);
        judge("A check of one dungeon", many.check, one.check, "ms", THE_SAME);
        judge("A reload of one edited dungeon, by its id", many.reloadOne, one.reloadOne, "ms", THE_SAME);
        judge("A reload of all, with one edited", many.reloadAll, one.reloadAll, "ms", THE_SAME);
        judge("Resident memory after 3 reloads, each with one dungeon edited", many.residentAfterOne,
                many.residentAtFirst, "MB", FLAT_MEMORY);
        judge("Resident memory after 3 more, each with all edited", many.residentAfterAll, many.residentAtFirst, "MB",
                FLAT_MEMORY);
        judge("The worst tick as a ranking changes", many.ranking, one.ranking, "ms", THE_SAME);
        compare("The worst tick of an idle minute", many.minute, one.minute, "ms");
    }

    private static Costs costsOf(int dungeons) {
        try (Venue venue = new Venue(Crypt.small(), "")) {
            return new DungeonsBench(venue, dungeons).measure();
        }
    }

    private Costs measure() {
        edit(dungeons);
        venue.sandbox.install(Sandbox.jar("placeholders.jar"));
        double memoryBefore = Memory.measure("").outsideJvm();
        long began = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Meter meter = venue.installMetered();
        double start = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - began) / Phase.NANOS_A_MILLI;
        require(venue.sandbox.log().contains(dungeons + " of " + dungeons), "Not every dungeon is playable");
        // Until each ranking has been read once.
        worstTick(meter, TICKS_TO_PUBLISH + dungeons);
        double memory = Memory.measure("").outsideJvm() - memoryBefore;

        double atFirst = Memory.resident();
        double afterOne = residentAfterReloads(1);
        double afterAll = residentAfterReloads(dungeons);
        double check = quickestAnswer("cd admin check crypt", "Checked: ");
        double reloadOne = quickestAnswer("cd admin reload crypt", "Reloaded: ");
        double reloadAll = quickestAnswer("cd admin reload", "Reloaded: ");

        double minute = worstTick(meter, TICKS_A_MINUTE);
        double ranking = rounds(_ -> setARecord(meter))[ROUNDS / 2];
        return new Costs(start, memory, check, reloadOne, reloadAll, atFirst, afterOne, afterAll, ranking, minute);
    }

    /** Changes every room of the first dungeons. */
    private void edit(int count) {
        Crypt crypt = new Crypt(HALLS, "medium", 1, "1", 1 + ++edits % 2);
        venue.write(crypt);
        for (int other = 1; other < count; other++) {
            crypt.writeTo(venue.sandbox.file("plugins/Cinderdeep/dungeons/other_" + other));
        }
    }

    private double residentAfterReloads(int edited) {
        for (int reload = 0; reload < RELOADS; reload++) {
            edit(edited);
            venue.reloadFiles();
        }
        return Memory.resident();
    }

    /** By the wall clock, as the work is on a thread that the JVM can't time. The quickest waited least for a core. */
    private double quickestAnswer(String command, String answer) {
        return rounds(_ -> {
            edit(1);
            // So that no ranking of the last reload is still being read.
            venue.sandbox.tick(TICKS_TO_PUBLISH + dungeons);
            long began = System.nanoTime();
            venue.ask(command, answer);
            return (System.nanoTime() - began) / Phase.NANOS_A_MILLI;
        })[0];
    }

    /** Returns the worst tick from the run's end until the placeholders have it. */
    private double setARecord(Meter meter) {
        Party party = venue.gather(1, Party.Pace.HURRIED);
        party.type("cd play crypt");
        venue.playUntil(() -> party.runsEnded() == 1);
        return worstTick(meter, TICKS_TO_PUBLISH);
    }

    private static double worstTick(Meter meter, int ticks) {
        return new Phase("", Stream.generate(() -> {
            LockSupport.parkNanos(NANOS_BETWEEN_TICKS);
            return meter.tick();
        }).limit(ticks).toList()).worst();
    }

    /** The least first. */
    private static double[] rounds(IntToDoubleFunction round) {
        return IntStream.range(0, ROUNDS).mapToDouble(round).sorted().toArray();
    }
}
