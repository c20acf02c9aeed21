package dev.cinderdeep.bench;

import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** The plugin's time in each tick of one stretch of the run. Figures are in milliseconds. */
record Phase(String name, List<Meter.Reading> ticks) {
    /** The default of {@code performance.tick-budget-ms}. */
    static final double BUDGET = 2;
    static final String HEADING = "%-40s %5s %7s %7s %7s %5s %9s %9s"
            .formatted("ms a tick", "ticks", "median", "99%", "worst", "over", "wall 99%", "wall max");
    private static final double NANOS_A_MILLI = 1e6;

    double median() {
        return percentile(50, Meter.Reading::cpu);
    }

    double worst() {
        return percentile(100, Meter.Reading::cpu);
    }

    /** Their numbers, from 0. */
    List<Integer> ticksOverBudget() {
        return IntStream.range(0, ticks.size()).filter(tick -> ticks.get(tick).cpu() / NANOS_A_MILLI > BUDGET)
                .boxed().toList();
    }

    String row() {
        return "%-40s %5d %7.3f %7.3f %7.3f %5d %9.3f %9.3f".formatted(name, ticks.size(), median(),
                percentile(99, Meter.Reading::cpu), worst(), ticksOverBudget().size(),
                percentile(99, Meter.Reading::wall), percentile(100, Meter.Reading::wall));
    }

    private double percentile(int percent, ToLongFunction<Meter.Reading> clock) {
        long[] sorted = ticks.stream().mapToLong(clock).sorted().toArray();
        return sorted[Math.ceilDiv(sorted.length * percent, 100) - 1] / NANOS_A_MILLI;
    }
}
