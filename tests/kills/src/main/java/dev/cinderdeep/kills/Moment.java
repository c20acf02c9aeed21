package dev.cinderdeep.kills;

import java.time.Duration;
import java.util.random.RandomGenerator;

/**
 * When to kill: so long after the server has made a statement so many times. Counting ticks keeps the moments in the
 * same part of the game on a slow machine, and the delay puts them anywhere within a tick or a transaction.
 *
 * @param slowDisk whether the database can't write during the delay
 */
record Moment(Statement after, int count, Duration delay, boolean slowDisk) {
    private static final int RECOVERY_TICKS = 30;
    private static final int MOST_TICKS = 600;
    private static final Duration LONG_TICK = Duration.ofMillis(10);
    /** Past the half second after which the plugin turns to its journal. */
    private static final Duration LONGEST_STALL = Duration.ofMillis(800);

    /** Of five kills, one is aimed at the start and one at recovery. */
    static Moment draw(int kill, Duration startTakes, RandomGenerator random) {
        double share = random.nextDouble();
        int ticks = random.nextInt(MOST_TICKS);
        boolean slowDisk = random.nextBoolean();
        return switch (kill % 5) {
            case 0 -> new Moment(Statement.ENABLING, 1, part(share, startTakes), false);
            case 3 -> new Moment(Statement.TICK, 1 + ticks % RECOVERY_TICKS, part(share, LONG_TICK), false);
            default -> new Moment(Statement.TICK, RECOVERY_TICKS + ticks,
                part(share, slowDisk ? LONGEST_STALL : LONG_TICK), slowDisk);
        };
    }

    private static Duration part(double share, Duration whole) {
        return Duration.ofNanos((long) (share * whole.toNanos()));
    }
}
