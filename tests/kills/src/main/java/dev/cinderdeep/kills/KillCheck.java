package dev.cinderdeep.kills;

import dev.cinderdeep.kills.server.BusyServer.Task;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Kills a busy server again and again, lets it settle, and audits what each player owns. */
final class KillCheck {
    /** From this many kills on, each kind of {@link Hit} must be among them. */
    private static final int THOROUGH = 30;
    private static final Set<Hit> LEAST_HITS =
        EnumSet.of(Hit.START, Hit.RECOVERY, Hit.FIGHT, Hit.DOOR, Hit.UNSAVED, Hit.CHEST, Hit.LENT, Hit.CHANGED);

    private final Path server;
    private final Database database;
    private final SplittableRandom random;
    private final Books books = new Books();
    private final Map<Hit, Integer> hits = new EnumMap<>(Hit.class);
    private int kills;
    /** A guess, until one has been timed. */
    private Duration startTakes = Duration.ofMillis(100);

    /** Empties the folder first. */
    KillCheck(Path folder, Database database, long seed) throws IOException {
        clear(folder);
        server = folder.resolve("server");
        this.database = database;
        random = new SplittableRandom(seed);
        install(server, database);
    }

    private static void install(Path server, Database database) throws IOException {
        Path plugins = Files.createDirectories(server.resolve("plugins"));
        Files.copy(Sandbox.jar("cinderdeep.jar"), plugins.resolve("Cinderdeep.jar"));
        Files.writeString(server.resolve("server.properties"), "view-distance=2\n");
        Map<String, String> files = new HashMap<>(Gauntlet.FILES);
        files.put("config.yml", Gauntlet.CONFIG + database.settings());
        Gauntlet.ROOMS.forEach((room, text) -> files.put("dungeons/gauntlet/rooms/" + room + "/room.yml", text));
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = plugins.resolve("Cinderdeep").resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
    }

    /** A JVM that ends by itself leaves an archive of its classes, with which each later one starts sooner. */
    void rehearse() throws IOException {
        Path stage = server.resolveSibling("rehearsal");
        install(stage, new Sqlite());
        try (Life life = new Life(stage, 0, Task.SETTLE)) {
            life.awaitEnd();
        }
    }

    /** Starts the server and kills it. Returns what that hit. */
    Set<Hit> kill() throws IOException {
        Moment moment = Moment.draw(kills++, startTakes, random);
        try (Life life = new Life(server, random.nextLong(), Task.PLAY)) {
            List<String> statements = life.killAt(moment, database);
            statements.forEach(books::enter);
            startTakes = life.startTook().orElse(startTakes);
            Set<Hit> hit = goingOnAtTheEnd(statements);
            if (moment.stallUntil().isPresent()) {
                hit.add(Hit.SLOW_DISK);
            }
            hit.forEach(kind -> hits.merge(kind, 1, Integer::sum));
            return hit;
        }
    }

    /** Starts the server once more, to finish each run and count. Returns the faults. */
    List<String> settleAndAudit() throws IOException {
        try (Life life = new Life(server, random.nextLong(), Task.SETTLE)) {
            life.awaitEnd().forEach(books::enter);
        }
        return books.audit();
    }

    /** What should have happened by now, for the audit to mean something, and hasn't. */
    List<String> missed() {
        Set<Hit> missed = kills >= THOROUGH ? EnumSet.allOf(Hit.class) : EnumSet.copyOf(LEAST_HITS);
        missed.removeAll(hits.keySet());
        return Stream.concat(missed.stream().map(hit -> "No kill came " + hit.description),
            Stream.of("The crystal shop sold nothing").filter(_ -> !books.hasSales())).toList();
    }

    private static Set<Hit> goingOnAtTheEnd(List<String> statements) {
        Set<Hit> hit = EnumSet.noneOf(Hit.class);
        statements.reversed().stream().filter(line -> line.startsWith(Statement.TICK.name())).findFirst()
            .ifPresentOrElse(tick -> Arrays.stream(tick.split(" ")).skip(1).map(Hit::valueOf).forEach(hit::add),
                () -> hit.add(Hit.START));
        return hit;
    }

    String counts() {
        StringBuilder text = new StringBuilder("\nOf " + kills + " kills on " + database.name() + ":\n");
        for (Hit hit : Hit.values()) {
            text.append("%5d %s\n".formatted(hits.getOrDefault(hit, 0), hit.description));
        }
        text.append("\nDue to all players together, from " + books.runs() + " runs:\n");
        books.totalsDue().forEach((thing, amount) -> text.append("%7d %s\n".formatted(amount, thing)));
        return text + "\n";
    }

    private static void clear(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
