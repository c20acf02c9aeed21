package dev.cinderdeep.workshop;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.server.ChunkLoader;
import dev.cinderdeep.server.Steps;
import dev.cinderdeep.server.TickBudget;
import dev.cinderdeep.world.DungeonWorld;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

/** The boxes that are being read for the core. */
public final class Scans {
    /** No world reaches further, and asking for a chunk out there can stop a server. */
    private static final int EDGE = 30_000_000;

    private final Plugin plugin;
    private final DungeonWorld dungeon;
    private final Events events;
    private final ChunkLoader chunks;
    private final TickBudget budget;
    private final List<ScanJob> jobs = new ArrayList<>();

    public Scans(Plugin plugin, DungeonWorld dungeon, Events events, ChunkLoader chunks, TickBudget budget) {
        this.plugin = plugin;
        this.dungeon = dungeon;
        this.events = events;
        this.chunks = chunks;
        this.budget = budget;
    }

    public void start(Effect.Scan scan) {
        World world = scan.world() == null ? dungeon.world() : plugin.getServer().getWorld(scan.world());
        if (world != null && fits(scan.corner().x(), scan.size().x()) && fits(scan.corner().z(), scan.size().z())) {
            jobs.add(new ScanJob(plugin, events, chunks, world, scan));
        } else {
            events.add(new Event.ScanEnded(scan.request(), false));
        }
    }

    private static boolean fits(int start, int length) {
        return start >= -EDGE && (long) start + length <= EDGE;
    }

    public void tick() {
        jobs.removeIf(ScanJob::hasEnded);
        for (ScanJob job : jobs) {
            if (!job.world().equals(plugin.getServer().getWorld(job.world().getUID()))) {
                job.fail();
            } else if (job.wake()) {
                budget.addScan(job);
            }
        }
    }

    /** At shutdown. Only plots hold work that would be lost: a capture can be made again. */
    public void finishNow() {
        for (ScanJob job : jobs) {
            if (!job.world().equals(dungeon.world()) || !Steps.attempt(plugin, job::finishNow)) {
                job.fail();
            }
        }
        jobs.clear();
    }
}
