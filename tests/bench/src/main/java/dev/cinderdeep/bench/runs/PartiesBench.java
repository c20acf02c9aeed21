package dev.cinderdeep.bench.runs;

import static dev.cinderdeep.bench.meter.Findings.require;

import dev.cinderdeep.bench.Crypt;
import dev.cinderdeep.bench.meter.Findings;
import dev.cinderdeep.bench.meter.Meter;
import dev.cinderdeep.bench.meter.Meter.Reading;
import dev.cinderdeep.bench.meter.Phase;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;

/** The plugin's share of a tick in which many parties fight and take doors, with and without abilities. */
public final class PartiesBench {
    private static final int PARTIES = 50;
    private static final int MEMBERS = 4;
    private static final int MOBS = 2000;
    /** So that the parties are at every stage of a room, and the JIT is warm, once the last has come. */
    private static final int TICKS_BETWEEN_STARTS = 10;
    private static final int TICKS_TO_FIRST_FIGHT = 120;
    private static final int TICKS = 1000;
    /** Only while the parties come in, which with an empty pool would take minutes. */
    private static final String HASTE = "performance: { tick-budget-ms: 20 }";
    private static final double MOST_SHARE = 0.1;
    private static final double MOST_SPIKE = 2;
    private static final double MOST_FOR_CASTING = 1.3;

    private final Venue venue;
    private final Meter meter;
    private final boolean casts;
    private final Spellbook spellbook = new Spellbook();
    private int blows;
    private int spellHits;
    private int deaths;

    private PartiesBench(Venue venue, boolean casts) {
        this.venue = venue;
        this.casts = casts;
        meter = venue.installMetered();
    }

    public static void run() {
        // The casters go first, so that a colder JVM counts against them.
        Phase casting = playOut("50 parties, all casting", true);
        Phase plain = playOut("50 parties", false);
        Findings.judge("Median, casting against plain", casting.median(), plain.median(), "ms", MOST_FOR_CASTING);
        Findings.compare("Mean, casting against plain", casting.mean(), plain.mean(), "ms");
    }

    private static Phase playOut(String name, boolean casts) {
        try (Venue venue = new Venue(new Crypt(8, "medium", 2, "28-48", 8), HASTE)) {
            if (casts) {
                Spellbook.writeTo(venue);
            }
            PartiesBench bench = new PartiesBench(venue, casts);
            bench.fillUp();
            return bench.measure(name);
        }
    }

    private void fillUp() {
        for (int party = 0; party < PARTIES; party++) {
            venue.gather(MEMBERS, Party.Pace.HUMAN);
        }
        for (int party = 0; party < PARTIES; party++) {
            meter.console("cd admin start %s crypt endless %d".formatted(venue.parties.get(party).leader().getName(),
                    party));
            play(TICKS_BETWEEN_STARTS);
        }
        venue.playUntil(() -> venue.parties.stream().allMatch(Party::isInside));
        play(TICKS_TO_FIRST_FIGHT);
        venue.configure("");
        venue.reloadFiles();
    }

    private void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            act();
            meter.tick();
        }
    }

    private Rooms act() {
        if (casts) {
            spellbook.pressKeys(venue.parties);
        }
        return venue.act();
    }

    private Phase measure(String name) {
        venue.sandbox.listen(EntityDamageEvent.class, EventPriority.MONITOR, hit -> {
            blows += hit.isCancelled() ? 0 : 1;
            spellHits += hit.getCause() == EntityDamageEvent.DamageCause.CUSTOM ? 1 : 0;
        });
        venue.sandbox.listen(EntityDeathEvent.class, EventPriority.MONITOR, _ -> deaths++);
        int doorsBefore = venue.doorsTaken();
        IntSummaryStatistics mobs = new IntSummaryStatistics();
        List<Reading> ticks = new ArrayList<>();
        while (ticks.size() < TICKS) {
            mobs.accept(act().livingMobs());
            ticks.add(meter.tick());
        }
        int doors = venue.doorsTaken() - doorsBefore;
        System.out.printf("%d ticks of %d parties: %.0f living mobs (%d to %d), %d blows (%d by abilities), "
                + "%d deaths, %d doors%n",
                TICKS, PARTIES, mobs.getAverage(), mobs.getMin(), mobs.getMax(), blows, spellHits, deaths, doors);
        Phase phase = new Phase(name, ticks);
        report(phase);
        require(casts == spellHits >= TICKS, "Abilities hit too seldom, or where no one has any");
        require(venue.dungeon().players().count() == PARTIES * MEMBERS, "Not every player is in a run");
        require(mobs.getAverage() >= MOBS && doors >= PARTIES / 2, "Too few mobs or doors");
        return phase;
    }

    private void report(Phase phase) {
        System.out.printf("%s%n%s%n", Phase.HEADING, phase.row());
        Findings.judge("The plugin's 99th percentile against its median", phase.percentile(99, Reading::cpu),
                phase.median(), "ms", MOST_SPIKE);
        Findings.judge("Median, the plugin against the sandbox", phase.median(),
                phase.percentile(50, Reading::sandbox), "ms", MOST_SHARE);
        Findings.judge("99th percentile of each", phase.percentile(99, Reading::cpu),
                phase.percentile(99, Reading::sandbox), "ms", MOST_SHARE);
        // The sandbox's slow ticks need not be the plugin's, and must not hide them.
        Reading lopsided = phase.tickAt(99, tick -> (double) tick.cpu() / tick.sandbox());
        Findings.judge("99th percentile of the share within a tick", lopsided.cpu() / Phase.NANOS_A_MILLI,
                lopsided.sandbox() / Phase.NANOS_A_MILLI, "ms", MOST_SHARE);
        Findings.compare("The meter's part of the plugin's median",
                phase.percentile(50, Reading::stretches) * meter.costOfStretch(), phase.median(), "ms");
    }
}
