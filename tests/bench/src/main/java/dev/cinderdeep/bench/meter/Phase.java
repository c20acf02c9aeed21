package dev.cinderdeep.bench.meter;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The plugin's time in each tick of one stretch of the run. Figures are in milliseconds. */
public record Phase(String name, List<Meter.Reading> ticks) {
    /** The default of {@code performance.tick-budget-ms}. */
    public static final double BUDGET = 2;
    public static final String HEADING = "%-40s %5s %7s %7s %7s %5s %9s %9s"
            .formatted("ms a tick", "ticks", "median", "99%", "worst", "over", "wall 99%", "wall max");
    public static final double NANOS_A_MILLI = 1e6;

    public double median() {
        return percentile(50, Meter.Reading::cpu);
    }

    public double mean() {
        return ticks.stream().mapToLong(Meter.Reading::cpu).average().orElseThrow() / NANOS_A_MILLI;
    }

    public double worst() {
        return percentile(100, Meter.Reading::cpu);
    }

    /** Their numbers, from 0. */
    public List<Integer> ticksOverBudget() {
        return IntStream.range(0, ticks.size()).filter(tick -> ticks.get(tick).cpu() / NANOS_A_MILLI > BUDGET)
                .boxed().toList();
    }

    public String row() {
        return "%-40s %5d %7.3f %7.3f %7.3f %5d %9.3f %9.3f".formatted(name, ticks.size(), median(),
                percentile(99, Meter.Reading::cpu), worst(), ticksOverBudget().size(),
                percentile(99, Meter.Reading::wall), percentile(100, Meter.Reading::wall));
    }

    public double percentile(int percent, ToDoubleFunction<Meter.Reading> clock) {
        return clock.applyAsDouble(tickAt(percent, clock)) / NANOS_A_MILLI;
    }

    /** The tick at that percentile of any measure. */
    public Meter.Reading tickAt(int percent, ToDoubleFunction<Meter.Reading> measure) {
        return ticks.stream().sorted(Comparator.comparingDouble(measure)).toList()
                .get(Math.ceilDiv(ticks.size() * percent, 100) - 1);
    }
}
