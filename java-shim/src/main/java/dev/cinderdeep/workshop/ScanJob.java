package dev.cinderdeep.workshop;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.server.ChunkLoader;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.server.TickBudget;
import org.bukkit.ChunkSnapshot;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Reads a box, chunk by chunk and from the bottom up. It leaves the budget's queue while a chunk loads, and after a
 * few parts, as each costs the exchange some time too. {@link Scans} puts it back.
 */
final class ScanJob implements TickBudget.Job {
    private static final int PARTS_A_TURN = 4;

    private final Plugin plugin;
    private final Events events;
    private final ChunkLoader chunks;
    private final World world;
    private final Effect.Scan scan;
    private final Effect.Pos from;
    private final Effect.Pos to;

    private State state = State.RESTING;
    private int chunkX;
    private int chunkZ;
    private int y;
    private int partsLeft;
    private @Nullable ChunkSnapshot chunk;
    private @Nullable ScanPart part;

    private enum State { RESTING, QUEUED, LOADING, ENDED }

    ScanJob(Plugin plugin, Events events, ChunkLoader chunks, World world, Effect.Scan scan) {
        this.plugin = plugin;
        this.events = events;
        this.chunks = chunks;
        this.world = world;
        this.scan = scan;
        Effect.Pos corner = scan.corner();
        from = new Effect.Pos(corner.x(), Math.max(corner.y(), world.getMinHeight()), corner.z());
        to = new Effect.Pos(corner.x() + scan.size().x(),
                (int) Math.min((long) corner.y() + scan.size().y(), world.getMaxHeight()),
                corner.z() + scan.size().z());
        chunkX = from.x() >> 4;
        chunkZ = from.z() >> 4;
        y = from.y();
        if (from.x() >= to.x() || from.y() >= to.y() || from.z() >= to.z()) {
            end(true);
        }
    }

    World world() {
        return world;
    }

    boolean hasEnded() {
        return state == State.ENDED;
    }

    /** Returns whether it wants to be queued. */
    boolean wake() {
        if (state != State.RESTING) {
            return false;
        }
        state = State.QUEUED;
        partsLeft = PARTS_A_TURN;
        return true;
    }

    @Override
    public boolean isDone() {
        return state != State.QUEUED;
    }

    @Override
    public void fail() {
        end(false);
    }

    @Override
    public void step() {
        if (hasEnded()) {
            return;
        }
        if (chunk == null) {
            state = State.LOADING;
            chunks.whenLoaded(world, chunkX, chunkZ, this::onLoaded);
        } else {
            read(chunk);
        }
    }

    /** Takes no ticket, which a disabled plugin is refused. */
    void finishNow() {
        while (!hasEnded()) {
            read(chunk == null ? takeSnapshot() : chunk);
        }
    }

    private void onLoaded() {
        if (hasEnded()) {
            return;
        }
        state = State.RESTING;
        // The snapshot has no block entities, so the chunk itself is held as well.
        if (!Steps.attempt(plugin, () -> {
            chunks.hold(world, chunkX, chunkZ, this);
            takeSnapshot();
        })) {
            fail();
        }
    }

    private ChunkSnapshot takeSnapshot() {
        chunk = world.getChunkAt(chunkX, chunkZ).getChunkSnapshot(false, false, false);
        return chunk;
    }

    private void read(ChunkSnapshot snapshot) {
        int top = Math.min(to.y(), (y | 15) + 1);
        if (!snapshot.isSectionEmpty((y - world.getMinHeight()) >> 4)) {
            if (part == null) {
                part = partUpTo(top);
            }
            part.readRow(snapshot);
            if (!part.isRead()) {
                return;
            }
            events.add(part.report());
            part = null;
            if (--partsLeft == 0) {
                state = State.RESTING;
            }
        }
        y = top;
        if (y == to.y()) {
            nextChunk();
        }
    }

    private ScanPart partUpTo(int top) {
        int west = chunkX << 4;
        int north = chunkZ << 4;
        return new ScanPart(plugin, world, scan, new Effect.Pos(Math.max(west, from.x()), y, Math.max(north, from.z())),
                new Effect.Pos(Math.min(west + 16, to.x()), top, Math.min(north + 16, to.z())));
    }

    private void nextChunk() {
        chunks.letGo(world, chunkX, chunkZ, this);
        chunk = null;
        y = from.y();
        if (++chunkX << 4 >= to.x()) {
            chunkX = from.x() >> 4;
            if (++chunkZ << 4 >= to.z()) {
                end(true);
            }
        }
    }

    private void end(boolean whole) {
        if (!hasEnded()) {
            state = State.ENDED;
            events.add(new Event.ScanEnded(scan.request(), whole));
            Steps.attempt(plugin, () -> chunks.letGo(world, chunkX, chunkZ, this));
        }
    }
}
