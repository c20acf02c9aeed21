package dev.cinderdeep.calls;

import java.util.Arrays;
import net.objecthunter.exp4j.Expression;
import net.objecthunter.exp4j.ExpressionBuilder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** A spawn's level, health, damage and amount in exp4j. */
@State(Scope.Thread)
public class Formulas {
    static final String[] WRITTEN =
        {"floor - 1", "1 + 0.12 * (floor - 1)", "1 + 0.08 * (floor - 1)", "1 + 0.03 * (floor - 1)"};

    /** In exp4j, "floor" is a function. */
    private final String[] formulas =
            Arrays.stream(WRITTEN).map(formula -> formula.replace("floor", "f")).toArray(String[]::new);
    private final Expression[] parsed = Arrays.stream(formulas).map(Formulas::parse).toArray(Expression[]::new);
    private double floor = Delvers.FLOOR;

    @Benchmark
    public void parsedPerSpawn(Blackhole results) {
        for (String formula : formulas) {
            results.consume(parse(formula).setVariable("f", floor).evaluate());
        }
    }

    @Benchmark
    public void parsedOnce(Blackhole results) {
        for (Expression formula : parsed) {
            results.consume(formula.setVariable("f", floor).evaluate());
        }
    }

    private static Expression parse(String formula) {
        return new ExpressionBuilder(formula).variable("f").build();
    }
}
