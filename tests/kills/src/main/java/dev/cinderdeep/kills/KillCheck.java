package dev.cinderdeep.kills;

import dev.cinderdeep.kills.server.BusyServer.Task;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Kills a busy server again and again, lets it settle, and audits what each player owns. */
public final class KillCheck {
    private static final int MOST_KILLS = 1000;
    /** From this many kills on, each kind of {@link Hit} must be among them. */
    private static final int THOROUGH = 50;
    private static final Set<Hit> LEAST_HITS = EnumSet.of(Hit.START, Hit.RECOVERY, Hit.FIGHT, Hit.DOOR, Hit.UNSAVED);

    private final Path server;
    private final SplittableRandom random;
    private final Books books = new Books();
    private final Map<Hit, Integer> hits = new EnumMap<>(Hit.class);
    private int kills;
    /** A guess, until one has been timed. */
    private Duration startTakes = Duration.ofMillis(100);

    /** Empties the folder first. */
    KillCheck(Path folder, long seed) throws IOException {
        clear(folder);
        server = folder.resolve("server");
        random = new SplittableRandom(seed);
        install(server);
    }

    private static void install(Path server) throws IOException {
        Path plugins = Files.createDirectories(server.resolve("plugins"));
        Files.copy(Sandbox.jar("cinderdeep.jar"), plugins.resolve("Cinderdeep.jar"));
        Files.writeString(server.resolve("server.properties"), "view-distance=2\n");
        for (Map.Entry<String, String> file : Gauntlet.FILES.entrySet()) {
            Path path = plugins.resolve("Cinderdeep").resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 3 || !arguments[0].matches("[1-9]\\d{0,3}") || !arguments[1].matches("-?\\d{1,18}")
            || Integer.parseInt(arguments[0]) > MOST_KILLS) {
            System.err.println("Give 1 to " + MOST_KILLS + " kills, and a seed of up to 18 digits.");
            System.exit(2);
        }
        int wanted = Integer.parseInt(arguments[0]);
        Path folder = Path.of(arguments[2]);
        KillCheck check = new KillCheck(folder, Long.parseLong(arguments[1]));
        rehearse(folder.resolve("rehearsal"));
        while (check.kills < wanted) {
            Set<Hit> hit = check.kill();
            System.out.println("Kill " + check.kills + ": " + hit);
        }
        List<String> faults = new ArrayList<>(check.settleAndAudit());
        check.missed().forEach(hit -> faults.add("No kill came " + hit.description + ". Ask for more kills"));
        check.printCounts();
        faults.forEach(fault -> System.out.println("FAULT " + fault));
        System.out.println(faults.isEmpty() ? "Every item, crystal and player is accounted for."
            : "Faults: " + faults.size() + ". The server and its logs are in " + folder);
        System.exit(faults.isEmpty() ? 0 : 1);
    }

    /** A JVM that ends by itself leaves an archive of its classes, with which each later one starts sooner. */
    private static void rehearse(Path server) throws IOException {
        install(server);
        try (Life life = new Life(server, 0, Task.SETTLE)) {
            life.awaitEnd();
        }
    }

    /** Starts the server and kills it. Returns what that hit. */
    Set<Hit> kill() throws IOException {
        Moment moment = Moment.draw(kills++, startTakes, random);
        try (Life life = new Life(server, random.nextLong(), Task.PLAY)) {
            List<String> statements = life.killAt(moment);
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

    /** What the kills so far should have hit, and haven't. */
    Set<Hit> missed() {
        Set<Hit> missed = kills >= THOROUGH ? EnumSet.allOf(Hit.class) : EnumSet.copyOf(LEAST_HITS);
        missed.removeAll(hits.keySet());
        return missed;
    }

    private static Set<Hit> goingOnAtTheEnd(List<String> statements) {
        Set<Hit> hit = EnumSet.noneOf(Hit.class);
        statements.reversed().stream().filter(line -> line.startsWith(Statement.TICK.name())).findFirst()
            .ifPresentOrElse(tick -> Arrays.stream(tick.split(" ")).skip(1).map(Hit::valueOf).forEach(hit::add),
                () -> hit.add(Hit.START));
        return hit;
    }

    private void printCounts() {
        System.out.println("\nOf " + kills + " kills:");
        for (Hit hit : Hit.values()) {
            System.out.printf("%5d %s%n", hits.getOrDefault(hit, 0), hit.description);
        }
        System.out.println("\nDue to all players together, from " + books.runs() + " runs:");
        books.totalsDue().forEach((thing, amount) -> System.out.printf("%7d %s%n", amount, thing));
        System.out.println();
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
