package dev.cinderdeep.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The benches' dungeon: generated halls, each with one wave, and a boss and a diamond on every floor. Its first mode is
 * one floor long, and its other is endless. Only the boss shoots: the sandbox tests an arrow against every entity, and
 * many would make its tick look dearer than it is.
 *
 * @param halls how many combat rooms it has
 * @param roomsAFloor before the boss
 * @param mobsOfAKind how many zombies, spiders and husks each are in a room
 */
public record Crypt(int halls, String size, int roomsAFloor, String mobsOfAKind, int mobHealth) {
    private static final List<String> THEMES = List.of("crypt", "cellar", "sand", "frost", "grotto", "abyss");
    private static final int BOSS_TO_MOB_HEALTH = 5;

    /** Three mobs a room, which fall to one blow. */
    public static Crypt small() {
        return new Crypt(6, "small", 1, "1", 1);
    }

    public void writeTo(Path folder) {
        write(folder.resolve("dungeon.yml"), """
                floors: 1
                modes: { normal: {}, endless: { floors: endless, retreat-every: 100 } }
                floor-clear: { crystals: 1, rewards: ["give diamond 1"] }
                entry: { warm-up-seconds: 0, paid-runs-a-day: 10000, paid-floors-a-day: 1000000 }
                """);
        write(folder.resolve("floors.yml"), """
                default: { rooms: %d, types: { combat: 1 }, no-repeat: 1 }
                scaling: { health: "1 + 0.001 * {floor}", damage: "1 + 0.001 * {floor}", amount: 1 }
                """.formatted(roomsAFloor));
        for (int hall = 0; hall < halls; hall++) {
            writeRoom(folder, "hall_" + hall, "combat", THEMES.get(hall % THEMES.size()), "");
        }
        writeRoom(folder, "throne", "boss", "ember",
                "- { type: skeleton, boss: true, health: %d }".formatted(mobHealth * BOSS_TO_MOB_HEALTH));
    }

    private void writeRoom(Path folder, String id, String type, String theme, String boss) {
        write(folder.resolve("rooms/" + id + "/room.yml"), """
                type: %1$s
                theme: %2$s
                size: %3$s
                max-mobs: 500
                waves:
                  - mobs:
                      - { type: zombie, count: %4$s, health: %5$d }
                      - { type: spider, count: %4$s, health: %5$d }
                      - { type: husk, count: %4$s, health: %5$d }
                      %6$s
                """.formatted(type, theme, size, mobsOfAKind, mobHealth, boss));
    }

    private static void write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
