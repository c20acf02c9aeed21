package dev.cinderdeep.combat;

import dev.cinderdeep.bridge.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.bukkit.Color;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.entity.Player;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/**
 * One sort of particle, sent to each viewer by force. Unforced, a client on Minimal draws few of them. Forced on the
 * world, they would reach other plots.
 */
public record Particles(Particle particle, Particle.@Nullable DustOptions dust) {
    private static final double OFFSETS_A_BLOCK = 16;
    private static final double SPREAD = 0.35;
    private static final int WHITE = 0xFFFFFF;

    public static Particles of(String name, @Nullable Integer color) {
        Particle particle = Particle.valueOf(name.toUpperCase(Locale.ROOT));
        return new Particles(particle, particle != Particle.DUST ? null
                : new Particle.DustOptions(Color.fromRGB(Objects.requireNonNullElse(color, WHITE)), 1));
    }

    public static List<Vector> points(Effect.Pos origin, List<Integer> offsets) {
        List<Vector> points = new ArrayList<>();
        for (int point = 0; point < offsets.size(); point += 3) {
            points.add(new Vector(origin.x() + offsets.get(point) / OFFSETS_A_BLOCK,
                    origin.y() + offsets.get(point + 1) / OFFSETS_A_BLOCK,
                    origin.z() + offsets.get(point + 2) / OFFSETS_A_BLOCK));
        }
        return points;
    }

    public void draw(Player viewer, List<Vector> points) {
        for (Vector at : points) {
            viewer.spawnParticle(particle, at.getX(), at.getY(), at.getZ(), 1, 0, 0, 0, 0, dust, true);
        }
    }

    public void sparkle(Player viewer, Location feet, int count) {
        viewer.spawnParticle(particle, feet.getX(), feet.getY() + 1, feet.getZ(), count, SPREAD, SPREAD, SPREAD, 0,
                dust, true);
    }
}
