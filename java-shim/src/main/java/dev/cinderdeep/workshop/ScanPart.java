package dev.cinderdeep.workshop;

import dev.cinderdeep.bridge.Decoration;
import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.server.Steps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.ChunkSnapshot;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.plugin.Plugin;

/** What a scanned box has in one section of a chunk, read a row at a time. */
final class ScanPart {
    private final Plugin plugin;
    private final World world;
    private final Effect.Scan scan;
    private final Effect.Pos from;
    private final Effect.Pos size;
    private final Map<BlockData, Kind> kinds = new HashMap<>();
    private final List<String> palette = new ArrayList<>();
    private final List<Integer> runs = new ArrayList<>();
    private final List<Decoration> decorations = new ArrayList<>();
    private int row;

    private record Kind(int index, boolean decorated) { }

    /** From and to are places in the world, and the part ends before {@code to}. */
    ScanPart(Plugin plugin, World world, Effect.Scan scan, Effect.Pos from, Effect.Pos to) {
        this.plugin = plugin;
        this.world = world;
        this.scan = scan;
        this.from = from;
        this.size = new Effect.Pos(to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
    }

    boolean isRead() {
        return row == size.y() * size.z();
    }

    void readRow(ChunkSnapshot chunk) {
        int y = from.y() + row / size.z();
        int z = from.z() + row % size.z();
        for (int x = from.x(); x < from.x() + size.x(); x++) {
            Kind kind = kinds.computeIfAbsent(chunk.getBlockData(x & 15, y, z & 15), this::enter);
            extendRuns(kind.index());
            if (kind.decorated()) {
                readDecoration(x, y, z);
            }
        }
        row++;
    }

    Event.Scanned report() {
        return new Event.Scanned(scan.request(), inBox(from.x(), from.y(), from.z()), size, palette, runs, decorations);
    }

    private Kind enter(BlockData state) {
        palette.add(state.getAsString());
        return new Kind(palette.size() - 1, DecorationReader.mayBeOn(state));
    }

    private void extendRuns(int index) {
        int end = runs.size();
        if (end > 0 && runs.get(end - 2) == index) {
            runs.set(end - 1, runs.get(end - 1) + 1);
        } else {
            runs.add(index);
            runs.add(1);
        }
    }

    /** One head with a broken skin must not cost a builder the whole room. */
    private void readDecoration(int x, int y, int z) {
        Steps.attempt(plugin, () -> DecorationReader.read(world.getBlockAt(x, y, z).getState(), inBox(x, y, z))
                .ifPresent(decorations::add));
    }

    private Effect.Pos inBox(int x, int y, int z) {
        return new Effect.Pos(x - scan.corner().x(), y - scan.corner().y(), z - scan.corner().z());
    }
}
