package dev.cinderdeep.calls;

import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.LoadFailure;
import dev.cinderdeep.bridge.NativeLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Plays the server's part for the core, until 50 parties of 4 each face 40 mobs on floor 5. */
final class Delvers implements AutoCloseable {
    static final int FLOOR = 5;

    private static final int PARTIES = 50;
    private static final int PARTY_SIZE = 4;
    private static final int MOBS_A_ROOM = 40;
    private static final int MOST_TICKS = 20_000;
    /** From a door's label to its threshold. */
    private static final int LABEL_OFFSET = 3;

    private final Path folder = Files.createTempDirectory("cinderdeep-calls");
    private final Core core;
    private final List<Event> events = new ArrayList<>();
    private final Map<UUID, Integer> plots = new HashMap<>();
    private final Map<Integer, Effect.Pos> doors = new HashMap<>();
    private final List<Foe> foes = new ArrayList<>();
    private List<String> permissions = List.of();

    /** A mob, and a player of its room. */
    record Foe(int plot, UUID mob, UUID player) { }

    Delvers() throws IOException, LoadFailure {
        String[] formulas = Stream.of(Formulas.WRITTEN).map(each -> each.replace("floor", "{floor}"))
                .toArray(String[]::new);
        write("config.yml", "max-runs: " + PARTIES);
        write("dungeons/pit/dungeon.yml", "floors: endless\nretreat-every: 100\nparty-bonus: { health: 1 }");
        write("dungeons/pit/floors.yml", "default: { rooms: 1, boss: false }\n"
                + "scaling: { level: '%s', health: '%s', damage: '%s', amount: '%s' }".formatted((Object[]) formulas));
        write("dungeons/pit/rooms/stairs/room.yml", "type: combat\nsize: small\nfloors: 1-" + (FLOOR - 1));
        write("dungeons/pit/rooms/pit/room.yml", "type: combat\nfloors: %d+\n".formatted(FLOOR)
                + "max-mobs: %1$d\nwaves: { mobs: { type: zombie, count: %1$d } }".formatted(MOBS_A_ROOM));
        NativeLibrary.load(Delvers.class.getClassLoader()::getResourceAsStream, folder);
        core = Core.open(new Core.Hello(folder.toString(), "en", "JMH", "", false, 1, List.of("zombie"), List.of(),
                List.of(), List.of(), List.of(), List.of(), List.of(), List.of()));
    }

    Core core() {
        return core;
    }

    /** Returns the mobs, so ordered that each is of another room than the last. */
    Foe[] descend() {
        tickUntil(() -> !permissions.isEmpty());
        for (int party = 0; party < PARTIES; party++) {
            setOut(party);
        }
        tickUntil(() -> foes.size() == PARTIES * MOBS_A_ROOM && events.isEmpty());
        Map<Integer, Integer> counts = new HashMap<>();
        Map<Foe, Integer> places = new HashMap<>();
        foes.forEach(foe -> places.put(foe, counts.merge(foe.plot(), 1, Integer::sum)));
        return foes.stream().sorted(Comparator.comparing(places::get)).toArray(Foe[]::new);
    }

    private void setOut(int party) {
        Event.Sender leader = join("Leader" + party);
        List<Event.Sender> others = new ArrayList<>();
        for (int seat = 1; seat < PARTY_SIZE; seat++) {
            others.add(join("Member" + party + "_" + seat));
            type(leader, "party invite " + others.getLast().name());
            type(others.getLast(), "party accept");
        }
        type(leader, "play pit");
        tickUntil(events::isEmpty);
        others.forEach(member -> type(member, "ready"));
    }

    private Event.Sender join(String name) {
        UUID id = UUID.randomUUID();
        events.add(new Event.Joined(id, name, "en_us", "world", false, Long.MIN_VALUE, List.of(Long.MIN_VALUE)));
        return new Event.Sender(id, name, "en_us", permissions);
    }

    private void type(Event.Sender sender, String line) {
        events.add(new Event.Command(sender, List.of(line.split(" "))));
    }

    private void tickUntil(BooleanSupplier condition) {
        for (int tick = 0; !condition.getAsBoolean(); tick++) {
            if (tick == MOST_TICKS) {
                throw new IllegalStateException(plots.size() + " players are in, with " + foes.size() + " mobs");
            }
            if (tick % 20 == 0) {
                plots.forEach((player, plot) ->
                        events.add(new Event.Moved(player, Objects.requireNonNull(doors.get(plot)))));
            }
            events.add(new Event.Tick(0, 0, 0));
            List<Event> batch = List.copyOf(events);
            events.clear();
            core.exchange(batch).forEach(this::obey);
            // The store works on a thread of its own.
            LockSupport.parkNanos(1_000_000);
        }
    }

    private void obey(Effect effect) {
        switch (effect) {
            case Effect.Configure e -> permissions = e.permissions();
            case Effect.Vet e -> events.add(new Event.Vetted(e.request(), e.players().stream()
                    .map(player -> new Event.Candidate(player, "world", true, true, true)).toList(), List.of()));
            case Effect.Admit e -> events.add(new Event.Admitted(e.request(), false, null));
            case Effect.Build e -> events.add(new Event.Built(e.plot()));
            case Effect.Labels e -> e.labels().stream().map(Effect.Label::at).findFirst().ifPresent(
                    at -> doors.put(e.plot(), new Effect.Pos(at.x(), at.y() - LABEL_OFFSET, at.z() - LABEL_OFFSET)));
            case Effect.Place e -> {
                plots.put(e.player(), e.plot());
                events.add(new Event.Arrived(e.player()));
            }
            case Effect.Spawn e -> spawn(e);
            default -> { }
        }
    }

    private void spawn(Effect.Spawn spawn) {
        List<UUID> party = plots.keySet().stream().filter(id -> Objects.equals(plots.get(id), spawn.plot())).toList();
        Foe foe = new Foe(spawn.plot(), UUID.randomUUID(), party.get(foes.size() % PARTY_SIZE));
        foes.add(foe);
        Event.Vitals vitals = new Event.Vitals(20, 20 * spawn.health());
        events.add(new Event.Spawned(foe.plot(), spawn.request(), foe.mob(), vitals));
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    @Override
    public void close() throws IOException {
        core.close();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
