package dev.cinderdeep.bench.meter;

/** Prints a figure against its baseline. A missed target is a result; a workload that didn't happen is a failure. */
public final class Findings {
    private Findings() {
    }

    /** For a ratio with no target. */
    public static void compare(String what, double figure, double baseline, String unit) {
        System.out.println(ratio(what, figure, baseline, unit));
    }

    public static void judge(String what, double figure, double baseline, String unit, double mostRatio) {
        System.out.printf("%s, at most %s: %s%n", ratio(what, figure, baseline, unit), mostRatio,
                verdict(figure <= baseline * mostRatio));
    }

    public static String verdict(boolean isMet) {
        return isMet ? "met" : "MISSED";
    }

    public static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }

    private static String ratio(String what, double figure, double baseline, String unit) {
        return "%s: %s / %s %s = %.3f".formatted(what, show(figure), show(baseline), unit,
                figure == baseline ? 1 : figure / baseline);
    }

    private static String show(double figure) {
        return (figure == Math.rint(figure) ? "%.0f" : "%.2f").formatted(figure);
    }
}
