package org.bukkit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.bukkit.block.Block;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

public class Location implements Cloneable {
    private final @Nullable World world;
    private double x;
    private double y;
    private double z;
    private float yaw;
    private float pitch;

    public Location(@Nullable World world, double x, double y, double z) {
        this(world, x, y, z, 0, 0);
    }

    public Location(@Nullable World world, double x, double y, double z, float yaw, float pitch) {
        this.world = world;
        this.x = x;
        this.y = y;
        this.z = z;
        this.yaw = yaw;
        this.pitch = pitch;
    }

    public @Nullable World getWorld() {
        return world;
    }

    public double getX() {
        return x;
    }

    public double getY() {
        return y;
    }

    public double getZ() {
        return z;
    }

    public int getBlockX() {
        return (int) Math.floor(x);
    }

    public int getBlockY() {
        return (int) Math.floor(y);
    }

    public int getBlockZ() {
        return (int) Math.floor(z);
    }

    public float getYaw() {
        return yaw;
    }

    public void setYaw(float yaw) {
        this.yaw = yaw;
    }

    public float getPitch() {
        return pitch;
    }

    public void setPitch(float pitch) {
        this.pitch = pitch;
    }

    public Block getBlock() {
        return requireNonNull(world).getBlockAt(this);
    }

    public Vector getDirection() {
        double level = Math.cos(Math.toRadians(pitch));
        return new Vector(-level * Math.sin(Math.toRadians(yaw)), -Math.sin(Math.toRadians(pitch)),
            level * Math.cos(Math.toRadians(yaw)));
    }

    public Location add(double east, double up, double south) {
        x += east;
        y += up;
        z += south;
        return this;
    }

    public double distance(Location other) {
        return Math.sqrt(distanceSquared(other));
    }

    public double distanceSquared(Location other) {
        if (world == null || world != other.world) {
            throw new IllegalArgumentException("Cannot measure distance between " + world + " and " + other.world);
        }
        return Math.pow(x - other.x, 2) + Math.pow(y - other.y, 2) + Math.pow(z - other.z, 2);
    }

    public void checkFinite() {
        if (!Double.isFinite(x + y + z + yaw + pitch)) {
            throw new IllegalArgumentException(this + " is not finite");
        }
    }

    @Override
    public Location clone() {
        return new Location(world, x, y, z, yaw, pitch);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Location that && world == that.world && figures().equals(that.figures());
    }

    @Override
    public int hashCode() {
        return Objects.hash(world, figures());
    }

    @Override
    public String toString() {
        return world + " " + figures();
    }

    private List<Number> figures() {
        return List.of(x, y, z, yaw, pitch);
    }
}
