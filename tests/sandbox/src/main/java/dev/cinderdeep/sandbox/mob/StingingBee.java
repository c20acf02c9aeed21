package dev.cinderdeep.sandbox.mob;

import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.entity.Bee;
import org.bukkit.entity.EntityType;

/** A bee stings only once. */
public abstract class StingingBee extends SandboxMob implements Bee {
    private boolean stung;

    protected StingingBee(EntityType type, UUID id, Location place) {
        super(type, id, place);
    }

    @Override
    public boolean hasStung() {
        return stung;
    }

    @Override
    public void setHasStung(boolean wanted) {
        stung = wanted;
    }

    @Override
    boolean isWillingToStrike() {
        return !stung;
    }

    @Override
    void struck() {
        stung = true;
    }
}
