package dev.cinderdeep.openworld;

import dev.cinderdeep.server.TickBudget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Members by id, dealt into shifts. One shift is due each tick, so each member is due once a round. */
final class RoundRobin<T> {
    private final List<Map<UUID, T>> shifts = new ArrayList<>();
    /** What is left of a shift that ran out of time. */
    private final Queue<UUID> waiting = new ArrayDeque<>();
    private int due;

    RoundRobin(int ticksPerRound) {
        for (int shift = 0; shift < ticksPerRound; shift++) {
            shifts.add(new HashMap<>());
        }
    }

    @Nullable T get(UUID id) {
        return shiftOf(id).get(id);
    }

    void put(UUID id, T member) {
        shiftOf(id).put(id, member);
    }

    @Nullable T remove(UUID id) {
        return shiftOf(id).remove(id);
    }

    List<T> nextShift() {
        due = (due + 1) % shifts.size();
        return List.copyOf(shifts.get(due).values());
    }

    /** As {@link #nextShift}, but the round slows down when time is short. */
    void takeTurns(TickBudget budget, Consumer<T> turn) {
        if (waiting.isEmpty()) {
            due = (due + 1) % shifts.size();
            waiting.addAll(shifts.get(due).keySet());
        }
        budget.repeatSparingly(() -> {
            UUID id = waiting.poll();
            T member = id == null ? null : get(id);
            if (member != null) {
                turn.accept(member);
            }
            return id != null;
        });
    }

    int size() {
        return shifts.stream().mapToInt(Map::size).sum();
    }

    List<T> takeAll() {
        List<T> all = new ArrayList<>();
        shifts.forEach(shift -> all.addAll(shift.values()));
        shifts.replaceAll(shift -> new HashMap<>());
        return all;
    }

    /** By the id's high half, as members that agree in part of their hash code would crowd a shift's table. */
    private Map<UUID, T> shiftOf(UUID id) {
        return shifts.get(Math.floorMod(id.getMostSignificantBits(), shifts.size()));
    }
}
