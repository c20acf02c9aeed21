package dev.cinderdeep.bench.runs;

import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import org.bukkit.entity.Mob;
import org.bukkit.entity.TextDisplay;

/** What players see of the dungeon world in one tick: each room's living mobs, and its labelled doors. */
final class Rooms {
    private static final int BLOCKS_BETWEEN_PLOTS = 256;
    private static final String OVER_AN_ALTAR = "Step up to it";
    private static final Pos LABEL_TO_GATE = new Pos(0, -3, -2);

    private final SandboxWorld world;
    private final Map<Plot, List<SandboxEntity>> mobs = new HashMap<>();
    private final Map<Plot, List<Pos>> gates = new HashMap<>();
    private final Set<Pos> retreats = new HashSet<>();

    record Plot(int column, int row) {
        static Plot at(Point place) {
            return new Plot(Math.floorDiv(place.blockX(), BLOCKS_BETWEEN_PLOTS),
                    Math.floorDiv(place.blockZ(), BLOCKS_BETWEEN_PLOTS));
        }

        Pos corner() {
            return new Pos(column * BLOCKS_BETWEEN_PLOTS, 0, row * BLOCKS_BETWEEN_PLOTS);
        }
    }

    Rooms(SandboxWorld world) {
        this.world = world;
        for (SandboxEntity entity : world.entities().all()) {
            if (entity instanceof Mob && !entity.isDead()) {
                mobs.computeIfAbsent(Plot.at(entity.position()), _ -> new ArrayList<>()).add(entity);
            } else if (entity instanceof TextDisplay label
                    && !String.valueOf(label.getText()).endsWith(OVER_AN_ALTAR)) {
                Pos gate = entity.position().add(LABEL_TO_GATE);
                gates.computeIfAbsent(Plot.at(gate), _ -> new ArrayList<>()).add(gate);
                if (String.valueOf(label.getText()).contains("Retreat")) {
                    retreats.add(gate);
                }
            }
        }
    }

    boolean holds(SandboxEntity entity) {
        return entity.getWorld() == world;
    }

    int livingMobs() {
        return mobs.values().stream().mapToInt(List::size).sum();
    }

    List<SandboxEntity> mobsIn(Plot plot) {
        return mobs.getOrDefault(plot, List.of());
    }

    /** The middle of each doorway, at foot height. */
    List<Pos> gates() {
        return gates.values().stream().flatMap(List::stream).toList();
    }

    /** But for the way home. */
    List<Pos> openGatesIn(Plot plot) {
        return gates.getOrDefault(plot, List.of()).stream()
                .filter(gate -> !retreats.contains(gate) && world.chunks().block(gate).isAir())
                .sorted(Comparator.comparingDouble(Pos::x)).toList();
    }
}
