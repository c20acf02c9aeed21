package dev.cinderdeep.sandbox.entity;

import dev.cinderdeep.sandbox.world.Rays;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import java.util.Set;
import java.util.stream.Collectors;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.util.BoundingBox;

/** The room that an entity takes up, and who has it on their screen. */
public interface Shape extends Entity {
    net.minestom.server.entity.Entity body();

    BoundingBox box(double margin);

    @Override
    SandboxWorld getWorld();

    @Override
    default int getEntityId() {
        return body().getEntityId();
    }

    @Override
    default double getHeight() {
        return body().getBoundingBox().height();
    }

    @Override
    default BoundingBox getBoundingBox() {
        return box(0);
    }

    @Override
    default boolean wouldCollideUsing(BoundingBox box) {
        return Rays.touchesBlocks(getWorld(), box);
    }

    @Override
    default Set<Player> getTrackedBy() {
        return body().getViewers().stream().map(viewer -> getWorld().entities().find(viewer.getUuid()))
            .filter(Player.class::isInstance).map(Player.class::cast).collect(Collectors.toUnmodifiableSet());
    }
}
