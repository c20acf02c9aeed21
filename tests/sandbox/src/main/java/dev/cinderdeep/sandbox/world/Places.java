package dev.cinderdeep.sandbox.world;

import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.coordinate.Pos;
import org.bukkit.Location;
import org.bukkit.World;

/** Converts between Bukkit's locations, Minestom's positions and save files. */
public final class Places {
    private Places() {
    }

    public static Pos pos(Location at) {
        return new Pos(at.getX(), at.getY(), at.getZ(), at.getYaw(), at.getPitch());
    }

    public static Location location(World world, Pos at) {
        return new Location(world, at.x(), at.y(), at.z(), at.yaw(), at.pitch());
    }

    public static void write(Pos at, CompoundBinaryTag.Builder save) {
        save.putDouble("x", at.x()).putDouble("y", at.y()).putDouble("z", at.z())
            .putFloat("yaw", at.yaw()).putFloat("pitch", at.pitch());
    }

    public static Location read(World world, CompoundBinaryTag save) {
        return new Location(world, save.getDouble("x"), save.getDouble("y"), save.getDouble("z"), save.getFloat("yaw"),
            save.getFloat("pitch"));
    }
}
