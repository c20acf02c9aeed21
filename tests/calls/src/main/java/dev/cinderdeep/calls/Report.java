package dev.cinderdeep.calls;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the benchmarks, and prints their figures and each target's ratio. JMH's own options may be added. */
public final class Report {
    private final Map<String, RunResult> results = new HashMap<>();

    private Report() {
    }

    public static void main(String[] arguments) throws RunnerException, CommandLineOptionException {
        Report report = new Report();
        TimeValue half = TimeValue.milliseconds(500);
        new Runner(new OptionsBuilder().parent(new CommandLineOptions(arguments)).mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS).forks(2).warmupIterations(4).warmupTime(half).measurementIterations(5)
                .measurementTime(half).addProfiler(GCProfiler.class).shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT).build())
                .run().forEach(result -> report.results.put(result.getPrimaryResult().getLabel(), result));
        report.print();
    }

    private void print() {
        System.out.printf("%-20s %10s %10s %16s%n", "Call", "Median ns", "Error", "Heap bytes");
        results.keySet().stream().sorted().forEach(name -> System.out.printf("%-20s %10.1f %10.1f %16.0f%n", name,
                nanos(name), result(name).getPrimaryResult().getScoreError(), bytes(name)));
        System.out.println();
        for (String scaling : List.of("scaleASpawn", "scaleAMythicSpawn")) {
            judge("parsedPerSpawn / " + scaling, nanos("parsedPerSpawn") / nanos(scaling), 20);
            judge("parsedOnce / " + scaling, nanos("parsedOnce") / nanos(scaling), 2);
        }
    }

    private static void judge(String what, double ratio, double least) {
        System.out.printf("%-36s %8.1f  %s%n", what, ratio, ratio >= least ? "met" : "MISSED");
    }

    private double nanos(String name) {
        return result(name).getPrimaryResult().getStatistics().getPercentile(50);
    }

    private double bytes(String name) {
        return Objects.requireNonNull(result(name).getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
    }

    private RunResult result(String name) {
        return Objects.requireNonNull(results.get(name), name);
    }
}
