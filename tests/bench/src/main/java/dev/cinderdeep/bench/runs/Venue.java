package dev.cinderdeep.bench.runs;

import dev.cinderdeep.bench.Crypt;
import dev.cinderdeep.bench.meter.Meter;
import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Sandbox;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A sandbox with the plugin, the crypt, and parties of bots. */
final class Venue implements AutoCloseable {
    static final String PLUGIN = "plugins/Cinderdeep/";
    private static final Pattern PLOTS = Pattern.compile("Rooms: (\\d+) in use, (\\d+) spare");
    /** Many, as ticks race on while the store's thread waits for the disk. */
    private static final int MOST_TICKS_TO_A_DOOR = 100_000;

    final Sandbox sandbox = Sandbox.with();
    final List<Party> parties = new ArrayList<>();

    /** With the default settings but for these, and no plugin yet. */
    Venue(Crypt crypt, String settings) {
        configure(settings);
        write(crypt);
    }

    void configure(String settings) {
        sandbox.write(PLUGIN + "config.yml", "language: en\nmax-runs: 50\n" + settings);
    }

    void write(Crypt crypt) {
        crypt.writeTo(sandbox.file(PLUGIN + "dungeons/crypt"));
    }

    void install() {
        awaitLog(() -> sandbox.install(Sandbox.jar("cinderdeep.jar")), "Ready: ");
    }

    Meter installMetered() {
        Meter meter = new Meter(sandbox);
        sandbox.await(() -> sandbox.log().contains("Ready: "));
        return meter;
    }

    void reloadFiles() {
        ask("cd admin reload", "Reloaded: ");
    }

    void reloadPlugin() {
        awaitLog(sandbox::reloadPlugins, "Ready: ");
    }

    Party gather(int size, Party.Pace pace) {
        List<FakePlayer> members = new ArrayList<>();
        for (int member = 0; member < size; member++) {
            members.add(sandbox.join("Bot" + parties.size() + "_" + member));
        }
        sandbox.tick();
        Party party = new Party(members, pace, parties.size());
        parties.add(party);
        return party;
    }

    SandboxWorld dungeon() {
        return sandbox.world("cinderdeep");
    }

    /** Has every bot send its packets for the next tick. Returns what they saw. */
    Rooms act() {
        Rooms rooms = new Rooms(dungeon());
        parties.forEach(party -> party.act(rooms));
        return rooms;
    }

    void playUntil(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            int doors = doorsTaken();
            sandbox.tickUntil(() -> {
                act();
                return condition.getAsBoolean() || doorsTaken() > doors;
            }, MOST_TICKS_TO_A_DOOR);
            sandbox.tick();
        }
    }

    int doorsTaken() {
        return parties.stream().mapToInt(Party::doorsTaken).sum();
    }

    /** In use and spare. */
    int plots() {
        MatchResult plots = PLOTS.matcher(ask("cd admin status", " spare")).results().findFirst().orElseThrow();
        return Integer.parseInt(plots.group(1)) + Integer.parseInt(plots.group(2));
    }

    /** The store works in order, so this answer comes after all that was asked of it. */
    void awaitStore() {
        ask("cd stats " + parties.getFirst().leader().getName(), "soul crystals");
    }

    /** Ends all runs. The saved chunks go too, or the next round would find its rooms standing and write nothing. */
    void clearUp() {
        parties.forEach(party -> party.type("cd leave"));
        sandbox.await(() -> dungeon().chunks().instance().getChunks().isEmpty());
        awaitStore();
        try (Stream<Path> saved = Files.walk(dungeon().getWorldFolder().toPath())) {
            saved.filter(Files::isRegularFile).filter(file -> !file.endsWith("level.dat")).map(Path::toFile)
                    .forEach(File::delete);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        sandbox.close();
    }

    String ask(String command, String partOfAnswer) {
        return awaitLog(() -> sandbox.server().runConsoleCommand(command), partOfAnswer);
    }

    private String awaitLog(Runnable action, String part) {
        int before = sandbox.log().length();
        action.run();
        sandbox.await(() -> sandbox.log().indexOf(part, before) >= 0);
        return sandbox.log().substring(before);
    }
}
