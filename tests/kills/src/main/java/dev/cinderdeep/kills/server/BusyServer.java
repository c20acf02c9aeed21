package dev.cinderdeep.kills.server;

import dev.cinderdeep.kills.Gauntlet;
import dev.cinderdeep.kills.Hit;
import dev.cinderdeep.kills.Statement;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** The process that is killed: a sandbox on fast ticks, with players who never rest. */
public final class BusyServer {
    public static final List<String> PLAYERS =
        List.of("Ann", "Abe", "Amy", "Bea", "Bob", "Bud", "Cal", "Cat", "Coy", "Dan", "Dee", "Dot");

    private static final int TICKS_TO_SETTLE = 5000;
    /** Leaves the plugin's threads a turn on a machine with few cores. */
    private static final Duration PAUSE = Duration.ofMillis(1);
    /** Mean ticks between two saves of a player. Each life draws one, so that a kill takes back little or much. */
    private static final int[] SAVE_INTERVALS = {20, 100, 1000};

    private final Sandbox sandbox;
    private final SplittableRandom random;
    private final List<Bot> bots;
    private boolean hasSavedGold;

    public enum Task { PLAY, SETTLE }

    private BusyServer(Sandbox sandbox, long seed) {
        this.sandbox = sandbox;
        random = new SplittableRandom(seed);
        Runs runs = new Runs(sandbox);
        bots = IntStream.range(0, PLAYERS.size()).mapToObj(seat -> {
            int first = seat - seat % Gauntlet.LARGEST_PARTY;
            List<String> friends = PLAYERS.subList(first, first + Gauntlet.LARGEST_PARTY);
            return new Bot(new Client(sandbox, PLAYERS.get(seat), seat), friends, runs, random.split());
        }).toList();
    }

    public static void main(String[] arguments) {
        try {
            BusyServer server = new BusyServer(start(Path.of(arguments[0])), Long.parseLong(arguments[1]));
            switch (Task.valueOf(arguments[2])) {
                case PLAY -> server.play();
                case SETTLE -> server.settle();
            }
            System.exit(0);
        } catch (IOException | RuntimeException | AssertionError failure) {
            failure.printStackTrace();
            // The server's other threads would keep the process alive.
            System.exit(1);
        }
    }

    private static Sandbox start(Path folder) throws IOException {
        // The harness makes a folder of its own, so a link to the one that outlasts the kills takes its place.
        Sandbox sandbox = Sandbox.prepare();
        Path properties = sandbox.file("server.properties");
        Files.delete(properties);
        Files.delete(properties.getParent());
        Files.createSymbolicLink(properties.getParent(), folder.toAbsolutePath());

        Thread.ofPlatform().daemon().start(() -> {
            while (!sandbox.log().contains("Enabling Cinderdeep")) {
                LockSupport.parkNanos(PAUSE.toNanos());
            }
            Statement.ENABLING.make();
        });
        sandbox.start();
        sandbox.mobs().freeze();
        sandbox.console("cd blade on");
        return sandbox;
    }

    private void play() throws IOException {
        int saveInterval = SAVE_INTERVALS[random.nextInt(SAVE_INTERVALS.length)];
        while (true) {
            bots.forEach(bot -> bot.play(saveInterval));
            if (random.nextInt(20 * saveInterval) == 0) {
                sandbox.server().saveAll();
                hasSavedGold = bots.stream().anyMatch(Bot::standsOnGold);
            } else if (!hasSavedGold && bots.stream().anyMatch(Bot::standsOnGold)) {
                // Autosaves alone would seldom leave a changed room for the next life to find.
                sandbox.world("cinderdeep").save();
                hasSavedGold = true;
            }
            tick();
        }
    }

    private void settle() throws IOException {
        for (int tick = 0; !bots.stream().allMatch(Bot::isFree); tick++) {
            if (tick == TICKS_TO_SETTLE) {
                bots.stream().filter(bot -> !bot.isFree()).forEach(bot -> Statement.FAULT.make("Never got home:", bot));
                break;
            }
            bots.forEach(Bot::finish);
            tick();
        }
        bots.forEach(bot -> new Count(sandbox, bot.client()).state());
        sandbox.stop();
        stateErrors();
    }

    private void tick() throws IOException {
        sandbox.tick();
        stateErrors();
        Set<Hit> goingOn = EnumSet.noneOf(Hit.class);
        bots.forEach(bot -> bot.observe(goingOn));
        if (hasSavedGold) {
            goingOn.add(Hit.CHANGED);
        }
        Statement.TICK.make(goingOn.toArray());
        System.in.read();
        LockSupport.parkNanos(PAUSE.toNanos());
    }

    private void stateErrors() {
        for (String error : sandbox.takeErrors()) {
            boolean isTheSlowDisk = error.contains("another program holds its lock");
            (isTheSlowDisk ? Statement.NOTE : Statement.FAULT).make("The server logged:", error);
        }
    }
}
