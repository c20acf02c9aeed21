package dev.cinderdeep.sandbox.mob;

import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Vex;
import org.jspecify.annotations.Nullable;

/** A vex remembers the point that it would wander around. Here it only ever chases. */
public abstract class BoundVex extends SandboxMob implements Vex {
    private @Nullable Location bound;

    protected BoundVex(EntityType type, UUID id, Location place) {
        super(type, id, place);
    }

    @Override
    public @Nullable Location getBound() {
        return bound;
    }

    @Override
    public void setBound(@Nullable Location location) {
        bound = location;
    }
}
