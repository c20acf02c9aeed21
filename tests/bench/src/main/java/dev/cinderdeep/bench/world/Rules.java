package dev.cinderdeep.bench.world;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A world-scaling.yml whose rules ask all kinds of question. Many fit, and none changes a mob's level. */
final class Rules {
    static final int COUNT = 50;
    private static final List<String> CONDITIONS = List.of("biomes: [plains, desert]", "worlds: ['*_nether']",
            "distances: %d+", "heights: %d-300", "mobs: [husk, spider]", "light: 0-7", "time: night",
            "structures: [fortress]", "categories: [boss]", "spawn-reasons: [spawner]");

    private Rules() {
    }

    static String file() {
        return "enabled: true\noffset: { general: 5 }\nrules:\n" + IntStream.range(0, COUNT)
                .mapToObj(rule -> "  - { when: { %s }, level: 'max({level}, %d)' }\n"
                        .formatted(CONDITIONS.get(rule % CONDITIONS.size()).formatted(rule), 1 + rule % 20))
                .collect(Collectors.joining());
    }
}
