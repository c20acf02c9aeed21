package dev.cinderdeep.openworld;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** Mobs that are gone while their arrow or blast may still land. The core knows them for as long. */
final class RemovedMobs {
    private static final int TICKS_KNOWN = 600;

    /** Oldest first. */
    private final Map<UUID, Long> since = new LinkedHashMap<>();
    private long now;

    void add(UUID mob) {
        since.remove(mob);
        since.put(mob, now);
    }

    boolean contains(UUID mob) {
        return since.containsKey(mob);
    }

    void clear() {
        since.clear();
    }

    void tick() {
        now++;
        Iterator<Long> times = since.values().iterator();
        while (times.hasNext() && now - times.next() >= TICKS_KNOWN) {
            times.remove();
        }
    }
}
