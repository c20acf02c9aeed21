package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import java.util.EnumSet;
import java.util.Set;

/** Tells the core what this server lacks, once for each order to watch. */
final class Lacks {
    private final Events events;
    private final Set<Event.Lack> reported = EnumSet.noneOf(Event.Lack.class);

    Lacks(Events events) {
        this.events = events;
    }

    void report(Event.Lack what) {
        if (reported.add(what)) {
            events.add(new Event.Lacking(what));
        }
    }

    void reset() {
        reported.clear();
    }
}
