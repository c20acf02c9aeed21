package dev.cinderdeep.bench;

import dev.cinderdeep.bench.program.ProgramBench;
import dev.cinderdeep.bench.runs.BuildsBench;
import dev.cinderdeep.bench.runs.DoorsBench;
import dev.cinderdeep.bench.runs.DungeonsBench;
import dev.cinderdeep.bench.runs.PartiesBench;
import dev.cinderdeep.bench.runs.SoakBench;
import dev.cinderdeep.bench.runs.StartsBench;
import dev.cinderdeep.bench.world.WorldBench;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Runs the benches that are named, or all. docs/performance.md has the method and the figures. */
public final class Benches {
    private enum Bench {
        PARTIES(PartiesBench::run),
        STARTS(StartsBench::run),
        BUILDS(BuildsBench::run),
        DOORS(DoorsBench::run),
        DUNGEONS(DungeonsBench::run),
        PROGRAM(ProgramBench::run),
        RUNS(SoakBench::runs),
        RELOADS(SoakBench::reloads),
        RESTARTS(SoakBench::restarts),
        ENDLESS(SoakBench::endless),
        WORLD(WorldBench::run);

        private final Runnable work;

        Bench(Runnable work) {
            this.work = work;
        }
    }

    private Benches() {
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Locale.setDefault(Locale.ROOT);
        List<String> known = Arrays.stream(Bench.values()).map(bench -> bench.name().toLowerCase()).toList();
        List<String> names = arguments.length == 0 ? known : List.of(arguments);
        if (!known.containsAll(names)) {
            System.err.println("The benches are: " + String.join(", ", known));
            System.exit(2);
        }
        if (names.size() == 1) {
            System.out.printf("%n== %s ==%n", names.getFirst());
            Bench.valueOf(names.getFirst().toUpperCase()).work.run();
            return;
        }
        int status = 0;
        for (String name : names) {
            status |= runApart(name);
        }
        System.exit(status);
    }

    /** In a JVM of its own, as what one bench left in memory would pad the next one's baseline. */
    private static int runApart(String name) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Benches.class.getName(), name));
        return new ProcessBuilder(command).inheritIO().start().waitFor();
    }
}
