package dev.cinderdeep.rooms;

import dev.cinderdeep.bridge.Effect;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.TextDisplay;
import org.bukkit.util.BoundingBox;
import org.jspecify.annotations.Nullable;

/** A square of chunks whose tickets we hold, and the room that stands in it. */
public final class Plot {
    /** How far outside its chunks something still counts as the plot's: a vex behind a wall, a stray arrow. */
    private static final int MARGIN = 48;

    final int id;
    final Effect.Pos origin;
    final BoundingBox surroundings;
    final List<TextDisplay> labels = new ArrayList<>();
    List<Effect.Label> unshownLabels = List.of();
    /** Those who were in it at its last sweep, or were placed in it since. */
    final Set<UUID> guests = new HashSet<>();
    /** Whether anyone or anything was put in it since its last sweep. */
    boolean isUsed;
    /** Until the building starts, which needs all of it and all the chunks. */
    @Nullable Blueprint blueprint;
    int chunksHeld;
    private final int span;
    private final BoundingBox room;
    private int chunksAsked;

    interface ChunkAction {
        void at(int x, int z);
    }

    Plot(Effect.Build build) {
        id = build.plot();
        blueprint = new Blueprint(build);
        origin = build.origin();
        span = build.span();
        room = box(0, build.size().x(), build.size().y(), build.size().z());
        surroundings = box(MARGIN, span * 16, build.clearHeight(), span * 16);
    }

    private BoundingBox box(int margin, int width, int height, int depth) {
        return new BoundingBox(origin.x() - margin, origin.y() - margin, origin.z() - margin,
                origin.x() + width + margin, origin.y() + height + margin, origin.z() + depth + margin);
    }

    int chunkCount() {
        return span * span;
    }

    void removeLabels() {
        labels.forEach(Entity::remove);
        labels.clear();
        unshownLabels = List.of();
    }

    int chunksUnasked() {
        return chunkCount() - chunksAsked;
    }

    void askForNextChunk(ChunkAction ask) {
        at(chunksAsked++, ask);
    }

    void forEachChunk(ChunkAction action) {
        for (int chunk = 0; chunk < chunkCount(); chunk++) {
            at(chunk, action);
        }
    }

    private void at(int chunk, ChunkAction action) {
        action.at((origin.x() >> 4) + chunk % span, (origin.z() >> 4) + chunk / span);
    }

    public int id() {
        return id;
    }

    public boolean isInRoom(Location location) {
        return contains(room, location);
    }

    public boolean isNear(Location location) {
        return contains(surroundings, location);
    }

    private static boolean contains(BoundingBox box, Location location) {
        return box.contains(location.getX(), location.getY(), location.getZ());
    }
}
