package dev.cinderdeep.kills;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * When to kill: so long after the server has made a statement so many times. Counting ticks keeps the moments in the
 * same part of the game on a slow machine, and the delay puts them anywhere within a tick or a transaction.
 *
 * @param stallUntil before the delay, the database is held up in each tick, until this is going on
 */
record Moment(Statement after, int count, Optional<Hit> stallUntil, Duration delay) {
    private static final int RECOVERY_TICKS = 30;
    private static final int MOST_TICKS = 500;
    private static final Duration LONG_TICK = Duration.ofMillis(10);
    /** Past the half second after which the plugin turns to its journal. */
    private static final Duration LONGEST_STALL = Duration.ofMillis(700);
    /** On a quick disk these last a millisecond, and chance alone seldom finds them. */
    private static final List<Hit> BRIEF = List.of(Hit.SHOP, Hit.ENTRY, Hit.PARCEL, Hit.ENDING, Hit.PURCHASE);

    /** Of five kills, one comes during the start, one during recovery, two in play, and one on a slow disk. */
    static Moment draw(int kill, Duration startTakes, RandomGenerator random) {
        double share = random.nextDouble();
        int ticks = RECOVERY_TICKS + random.nextInt(MOST_TICKS);
        return switch (kill % 5) {
            case 0 -> new Moment(Statement.ENABLING, 1, Optional.empty(), part(share, startTakes));
            case 3 -> new Moment(Statement.TICK, 1 + ticks % RECOVERY_TICKS, Optional.empty(), part(share, LONG_TICK));
            case 4 -> new Moment(Statement.TICK, ticks / 2, Optional.of(BRIEF.get(kill / 5 % BRIEF.size())),
                part(share, LONGEST_STALL));
            default -> new Moment(Statement.TICK, ticks, Optional.empty(), part(share, LONG_TICK));
        };
    }

    private static Duration part(double share, Duration whole) {
        return Duration.ofNanos((long) (share * whole.toNanos()));
    }
}
