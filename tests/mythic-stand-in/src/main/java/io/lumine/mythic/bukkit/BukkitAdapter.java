package io.lumine.mythic.bukkit;

import static java.util.Objects.requireNonNull;

import io.lumine.mythic.api.adapters.AbstractEntity;
import io.lumine.mythic.api.adapters.AbstractLocation;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.entity.Entity;

/** Overloaded, so that reflection must name the parameter's type. */
public final class BukkitAdapter {
    private BukkitAdapter() {
    }

    public static AbstractEntity adapt(Entity entity) {
        return () -> entity;
    }

    public static Location adapt(AbstractLocation at) {
        return new Location(Bukkit.getServer().getWorld(at.world()), at.x(), at.y(), at.z());
    }

    public static AbstractLocation adapt(Location at) {
        return new AbstractLocation(requireNonNull(at.getWorld()).getName(), at.getX(), at.getY(), at.getZ());
    }
}
