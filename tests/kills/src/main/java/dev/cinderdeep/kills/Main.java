package dev.cinderdeep.kills;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** {@code ./dev kills}: one {@link KillCheck} for each database, side by side. */
public final class Main {
    private record Report(String counts, List<String> faults) {
    }

    private Main() {
    }

    /** Kills on SQLite, kills on MySQL, the seed, and the folder. */
    public static void main(String[] arguments) throws InterruptedException, ExecutionException {
        String port = System.getenv("CINDERDEEP_MYSQL_PORT");
        if (arguments.length != 4 || !Arrays.stream(arguments, 0, 2).allMatch(kills -> kills.matches("\\d{1,3}"))
            || !arguments[2].matches("-?\\d{1,18}")) {
            refuse("Give up to 999 kills for each database, and a seed of up to 18 digits.");
        }
        int onSqlite = Integer.parseInt(arguments[0]);
        int onMysql = Integer.parseInt(arguments[1]);
        long seed = Long.parseLong(arguments[2]);
        Path folder = Path.of(arguments[3]);
        if (onSqlite + onMysql == 0 || onMysql > 0 && port == null) {
            refuse("Ask for at least one kill. For kills on MySQL, use ./dev kills, which starts a database.");
        }

        List<Future<Report>> reports = new ArrayList<>();
        try (var threads = Executors.newCachedThreadPool()) {
            if (onSqlite > 0) {
                reports.add(threads.submit(() -> check(new Sqlite(), onSqlite, seed, folder)));
            }
            if (onMysql > 0) {
                reports.add(threads.submit(() -> check(new Mysql(Integer.parseInt(port)), onMysql, ~seed, folder)));
            }
        }
        List<String> faults = new ArrayList<>();
        for (Future<Report> report : reports) {
            System.out.print(report.get().counts());
            faults.addAll(report.get().faults());
        }
        faults.forEach(System.out::println);
        System.out.println(faults.isEmpty() ? "Every item, crystal, block and player is accounted for."
            : "Faults: " + faults.size() + ". The servers and their logs are in " + folder);
        System.exit(faults.isEmpty() ? 0 : 1);
    }

    private static Report check(Database database, int kills, long seed, Path folder) throws IOException {
        KillCheck check = new KillCheck(folder.resolve(database.name().toLowerCase(Locale.ROOT)), database, seed);
        check.rehearse();
        for (int kill = 1; kill <= kills; kill++) {
            Set<Hit> hit = check.kill();
            System.out.println("Kill " + kill + " on " + database.name() + ": " + hit);
        }
        List<String> faults = new ArrayList<>(check.settleAndAudit());
        check.missed().forEach(gap -> faults.add(gap + ". Ask for more kills"));
        faults.replaceAll(fault -> "FAULT on " + database.name() + ": " + fault);
        return new Report(check.counts(), faults);
    }

    private static void refuse(String advice) {
        System.err.println(advice);
        System.exit(2);
    }
}
