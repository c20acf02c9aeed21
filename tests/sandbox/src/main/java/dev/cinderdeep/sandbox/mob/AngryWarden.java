package dev.cinderdeep.sandbox.mob;

import dev.cinderdeep.sandbox.entity.SandboxLiving;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Warden;
import org.jspecify.annotations.Nullable;

/** A warden is blind, and there are no vibrations here: only a hit or anger gives it a target. */
public abstract class AngryWarden extends SandboxMob implements Warden {
    private static final int ANGRY_ENOUGH = 80;

    private @Nullable SandboxLiving foe;

    protected AngryWarden(EntityType type, UUID id, Location place) {
        super(type, id, place);
    }

    @Override
    public void setAnger(Entity entity, int anger) {
        if (anger >= ANGRY_ENOUGH) {
            foe = (SandboxLiving) entity;
        } else {
            clearAnger(entity);
        }
    }

    @Override
    public void clearAnger(Entity entity) {
        foe = foe == entity ? null : foe;
        if (getTarget() == entity) {
            aimAt(null);
        }
    }

    @Override
    @Nullable SandboxLiving grudge() {
        return foe;
    }

    @Override
    boolean hunts(SandboxLiving other) {
        return false;
    }
}
