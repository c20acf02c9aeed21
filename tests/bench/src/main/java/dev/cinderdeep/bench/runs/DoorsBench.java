package dev.cinderdeep.bench.runs;

import static dev.cinderdeep.bench.meter.Findings.require;

import dev.cinderdeep.bench.Crypt;
import dev.cinderdeep.bench.meter.Findings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.event.instance.InstanceBlockUpdateEvent;

/** The blocks that a door changes, as the engine under the sandbox counts them. */
public final class DoorsBench {
    private static final int DOORS_TO_WARM = 100;
    private static final int DOORS = 100;
    /** A gate is 3 by 3, and the way goes on behind it. */
    private static final int HALF_WIDTH = 1;
    private static final int HEIGHT = 3;

    private record Changes(double inDoorways, double elsewhere) { }

    private DoorsBench() {
    }

    public static void run() {
        Changes warm = changesADoor("");
        Changes none = changesADoor("performance: { spare-rooms: 0 }");
        require(warm.inDoorways > 0 && none.elsewhere > 0, "The count sees no blocks");
        System.out.printf("Blocks a door, in doorways: %.1f with a warm pool, %.1f with no pool%n", warm.inDoorways,
                none.inDoorways);
        Findings.judge("Blocks a door elsewhere, a warm pool against none", warm.elsewhere, none.elsewhere, "blocks",
                0);
    }

    private static Changes changesADoor(String settings) {
        try (Venue venue = new Venue(new Crypt(6, "small", 3, "1", 1), settings)) {
            venue.install();
            Party party = venue.gather(1, Party.Pace.HURRIED);
            venue.sandbox.console("cd admin start " + party.leader().getName() + " crypt endless 1");
            Set<Pos> gates = new HashSet<>();
            playTo(DOORS_TO_WARM, venue, gates);
            List<Point> changed = new ArrayList<>();
            venue.dungeon().chunks().instance().eventNode()
                    .addListener(InstanceBlockUpdateEvent.class, update -> changed.add(update.getBlockPosition()));
            playTo(DOORS_TO_WARM + DOORS, venue, gates);
            double inDoorways =
                    changed.stream().filter(block -> gates.stream().anyMatch(gate -> isIn(gate, block))).count();
            return new Changes(inDoorways / DOORS, (changed.size() - inDoorways) / DOORS);
        }
    }

    /** Notes every doorway that gets a label on the way. */
    private static void playTo(int doors, Venue venue, Set<Pos> gates) {
        venue.playUntil(() -> {
            gates.addAll(new Rooms(venue.dungeon()).gates());
            return venue.doorsTaken() == doors;
        });
    }

    private static boolean isIn(Pos gate, Point block) {
        int height = block.blockY() - gate.blockY();
        return Math.abs(block.blockX() - gate.blockX()) <= HALF_WIDTH && height >= 0 && height < HEIGHT
                && Math.abs(block.blockZ() - gate.blockZ()) <= 1;
    }
}
