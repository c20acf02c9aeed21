package dev.cinderdeep.bench.program;

import dev.cinderdeep.bench.Crypt;
import dev.cinderdeep.bench.meter.Findings;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** How the {@code cinderdeep} program's time and memory grow with ten times the work. */
public final class ProgramBench {
    private static final int TIMES = 10;
    private static final double MOST_TIME = 13;
    private static final double FLAT_MEMORY = 1.1;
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
        List<String> command = new ArrayList<>(List.of(System.getProperty("cinderdeep.program"), verb));
        command.add(dungeon.toString());
        command.addAll(List.of(options));
        return Usage.of(command);
    }
}
