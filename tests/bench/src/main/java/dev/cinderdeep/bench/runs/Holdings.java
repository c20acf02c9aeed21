package dev.cinderdeep.bench.runs;

import dev.cinderdeep.bench.meter.Findings;
import dev.cinderdeep.bench.meter.Memory;
import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Screen;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** All that a server holds at one moment, and that a leak would make grow. */
record Holdings(Memory memory, int plots, int entities, int tickets) {
    private static final double MOST_GROWTH = 1.1;
    /** A mob is remembered for 600 ticks after it has gone, and its arrow lies for 1,200. */
    private static final int TICKS_TO_FORGET = 1300;

    static Holdings of(Venue venue) {
        venue.awaitStore();
        venue.sandbox.tick(TICKS_TO_FORGET);
        int plots = venue.plots();
        venue.parties.stream().flatMap(party -> party.clients().stream()).forEach(Holdings::forgetHistory);
        List<SandboxWorld> worlds = venue.sandbox.server().worlds().all();
        return new Holdings(Memory.measure(""), plots,
                worlds.stream().mapToInt(world -> world.getEntities().size()).sum(),
                worlds.stream().mapToInt(world -> world.chunks().ticketed().size()).sum());
    }

    void judge(String when, Holdings early) {
        System.out.printf("%s, against after the first tenth%n", when);
        Findings.judge("Native memory", memory.outsideJvm(), early.memory.outsideJvm(), "MB", MOST_GROWTH);
        Findings.judge("Heap", memory.heap(), early.memory.heap(), "MB", MOST_GROWTH);
        Findings.judge("Plots", plots, early.plots, "plots", MOST_GROWTH);
        Findings.judge("Entities", entities, early.entities, "entities", MOST_GROWTH);
        Findings.judge("Chunk tickets", tickets, early.tickets, "tickets", MOST_GROWTH);
        Findings.compare("The shim's objects", memory.shim() * 1000, early.memory.shim() * 1000, "kB");
    }

    /** A fake client keeps every line that it ever read. Logging in again would also hide what the plugin keeps. */
    private static void forgetHistory(FakePlayer client) {
        try {
            for (Field field : Screen.class.getDeclaredFields()) {
                field.setAccessible(true);
                if (field.get(client.screen()) instanceof ArrayList<?> history) {
                    history.clear();
                    history.trimToSize();
                }
            }
        } catch (IllegalAccessException failure) {
            throw new IllegalStateException("Can't clear a screen", failure);
        }
    }
}
