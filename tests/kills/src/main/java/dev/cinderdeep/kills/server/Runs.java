package dev.cinderdeep.kills.server;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.harness.Sandbox;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.bukkit.block.Block;
import org.bukkit.event.Event;

/** Who is in which run and room, from the plugin's API. By reflection, as its classes are in the plugin's loader. */
final class Runs {
    private final Object service;
    private final Method runOf;
    private final Map<List<Long>, Room> rooms = new HashMap<>();
    /** The runs that the database is known to hold. */
    final Set<Long> onRecord = new HashSet<>();

    record Run(long id, int floor, List<UUID> players, Room room) {
    }

    /** What a party knows of the room that it is in. */
    static final class Room {
        final Set<UUID> haveStruck = new HashSet<>();
        final Set<UUID> fallen = new HashSet<>();
        final Set<UUID> haveLooted = new HashSet<>();
        Optional<Block> chest = Optional.empty();
        boolean isClear;

        boolean isGilded() {
            return chest.filter(Scenery::isOnGold).isPresent();
        }
    }

    Runs(Sandbox sandbox) {
        ClassLoader loader =
            requireNonNull(sandbox.server().getPluginManager().getPlugin("Cinderdeep")).getClass().getClassLoader();
        try {
            Class<?> api = loader.loadClass("dev.cinderdeep.api.Cinderdeep");
            service = requireNonNull(sandbox.server().getServicesManager().load(api), "The plugin didn't start");
            runOf = api.getMethod("runOf", UUID.class);
            sandbox.listen(loader.loadClass("dev.cinderdeep.api.FloorClearEvent").asSubclass(Event.class),
                event -> read(get(event, "getRun")).room().isClear = true);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    Optional<Run> of(UUID player) {
        try {
            return ((Optional<?>) runOf.invoke(service, player)).map(this::read);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private Run read(Object run) {
        long id = (Long) get(run, "id");
        int floor = (Integer) get(run, "floor");
        Room room = rooms.computeIfAbsent(List.of(id, (long) floor), _ -> new Room());
        room.isClear |= floor == 0;
        return new Run(id, floor, ((List<?>) get(run, "players")).stream().map(UUID.class::cast).toList(), room);
    }

    private static Object get(Object owner, String getter) {
        try {
            return owner.getClass().getMethod(getter).invoke(owner);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
