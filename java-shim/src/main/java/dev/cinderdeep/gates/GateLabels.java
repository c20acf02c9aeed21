package dev.cinderdeep.gates;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Effect.GateLabel;
import dev.cinderdeep.world.DungeonWorld;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Display;
import org.bukkit.entity.Entity;
import org.bukkit.entity.TextDisplay;

/**
 * The text over each gate. It is never saved, so nothing of ours stays in the owner's world. It goes with its chunk,
 * and is put up again when a player comes near.
 */
public final class GateLabels {
    private static final int TICKS_BETWEEN_ROUNDS = 20;
    private static final double SIGHT_SQUARED = 48 * 48;

    private final Server server;
    private final DungeonWorld dungeon;
    private final Map<GateLabel, TextDisplay> shown = new HashMap<>();
    private List<GateLabel> wanted = List.of();
    private int ticksToNextRound;

    public GateLabels(Server server, DungeonWorld dungeon) {
        this.server = server;
        this.dungeon = dungeon;
    }

    public void replace(List<GateLabel> labels) {
        wanted = labels;
        shown.entrySet().removeIf(entry -> {
            boolean isStale = !labels.contains(entry.getKey());
            if (isStale) {
                entry.getValue().remove();
            }
            return isStale;
        });
        ticksToNextRound = 0;
    }

    public void tick() {
        if (wanted.isEmpty() || --ticksToNextRound > 0) {
            return;
        }
        ticksToNextRound = TICKS_BETWEEN_ROUNDS;
        List<Location> viewers = server.getOnlinePlayers().stream().map(Entity::getLocation).toList();
        for (GateLabel label : wanted) {
            TextDisplay display = shown.get(label);
            if (display != null && !display.isValid()) {
                display.remove();
                shown.remove(label);
            }
            if (!shown.containsKey(label)) {
                putUp(label, viewers);
            }
        }
    }

    private void putUp(GateLabel label, List<Location> viewers) {
        Effect.Location place = label.at();
        World world = server.getWorld(place.world());
        if (world == null || world.equals(dungeon.world())) {
            return;
        }
        Location at = new Location(world, place.x(), place.y(), place.z());
        if (world.isChunkLoaded(at.getBlockX() >> 4, at.getBlockZ() >> 4) && viewers.stream()
                .anyMatch(viewer -> world.equals(viewer.getWorld()) && viewer.distanceSquared(at) <= SIGHT_SQUARED)) {
            shown.put(label, world.spawn(at, TextDisplay.class, false, display -> {
                display.setText(label.text());
                display.setBillboard(Display.Billboard.CENTER);
                display.setPersistent(false);
            }));
        }
    }
}
