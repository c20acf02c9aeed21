package dev.cinderdeep.bench.program;

import dev.cinderdeep.bench.Crypt;
import dev.cinderdeep.bench.meter.Findings;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** How the {@code cinderdeep} program's time and memory grow with ten times the work. */
public final class ProgramBench {
    private static final int TIMES = 10;
    private static final double MOST_TIME = 13;
    private static final double FLAT_MEMORY = 1.1;
    private static final String RELEASE = "release.program";
    private static final double A_THIRD = 0.333;
    private static final double A_FIFTH = 0.2;
    private static final int HALLS = 8;
    private static final int ROOMS_A_FLOOR = 4;

    /** Only for its temporary folder. */
    private final Sandbox files;

    private ProgramBench(Sandbox files) {
        this.files = files;
    }

    public static void run() {
        try (Sandbox files = Sandbox.prepare()) {
            new ProgramBench(files).measure();
        }
    }

    /** The smaller sizes are large enough that starting is little of their time. A dungeon holds 1,000 rooms. */
    private void measure() {
        Path crypt = crypt(HALLS);
        grow("simulate, runs", 3000, true, runs -> simulate(crypt, runs, 1));
        grow("simulate, floors", 100, true, floors -> simulate(crypt, 30, floors));
        grow("simulate, rooms", 99, false, halls -> simulate(crypt(halls), 300, 3));
        grow("Loading, rooms", 99, false, halls -> use("check", crypt(halls)));
        compareWithTheRelease();
    }

    private void compareWithTheRelease() {
        if (System.getProperty(RELEASE).isEmpty()) {
            System.out.println("To compare with release 0.1.0, give Gradle -PreleaseProgram=<its cinderdeep>");
            return;
        }
        // A copy, as the release's language files beside it would be read too.
        Path abyss = copy(Path.of(System.getProperty("release.dungeon")), files.file("dungeons/abyss"));
        race("simulate, the release's abyss", A_THIRD, "simulate", abyss, "--threads=1", "--runs=5000");
        race("check, 990 rooms", A_FIFTH, "check", crypt(990));
    }

    private static void race(String what, double mostRatio, String verb, Path dungeon, String... options) {
        Findings.judge(what + ", against release 0.1.0", use(verb, dungeon, options).seconds(),
                useProgram(RELEASE, verb, dungeon, options).seconds(), "s", mostRatio);
    }

    private static Path copy(Path from, Path to) {
        try (Stream<Path> all = Files.walk(from)) {
            for (Path path : all.toList()) {
                Files.copy(path, to.resolve(from.relativize(path)));
            }
            return to;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void grow(String what, int size, boolean isMemoryFlat, IntFunction<Usage> work) {
        Usage small = work.apply(size);
        Usage large = work.apply(size * TIMES);
        String sizes = "%s, %,d against %,d".formatted(what, size * TIMES, size);
        Findings.judge(sizes + ", time", large.seconds(), small.seconds(), "s", MOST_TIME);
        if (isMemoryFlat) {
            Findings.judge(sizes + ", peak memory", large.megabytes(), small.megabytes(), "MB", FLAT_MEMORY);
        } else {
            Findings.compare(sizes + ", peak memory", large.megabytes(), small.megabytes(), "MB");
        }
    }

    private Path crypt(int halls) {
        Path folder = files.file("dungeons/crypt_" + halls);
        new Crypt(halls, "medium", ROOMS_A_FLOOR, "1-3", 20).writeTo(folder);
        return folder;
    }

    private static Usage simulate(Path dungeon, int runs, int floors) {
        return use("simulate", dungeon, "--mode=endless", "--threads=1", "--runs=" + runs, "--floors=" + floors);
    }

    private static Usage use(String verb, Path dungeon, String... options) {
        return useProgram("cinderdeep.program", verb, dungeon, options);
    }

    private static Usage useProgram(String property, String verb, Path dungeon, String... options) {
        List<String> command = new ArrayList<>(List.of(System.getProperty(property), verb));
        command.add(dungeon.toString());
        command.addAll(List.of(options));
        return Usage.of(command);
    }
}
