package dev.cinderdeep.sandbox.mob;

import java.util.UUID;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;

/** A piglin or hoglin, which turns undead outside the Nether unless it is immune. */
public abstract class NetherMob extends SandboxMob {
    private boolean immune;

    protected NetherMob(EntityType type, UUID id, Location place) {
        super(type, id, place);
    }

    public boolean isImmuneToZombification() {
        return immune;
    }

    public void setImmuneToZombification(boolean wanted) {
        immune = wanted;
    }

    @Override
    protected void write(CompoundBinaryTag.Builder save) {
        super.write(save);
        save.putBoolean("immune", immune);
    }

    @Override
    public void restore(CompoundBinaryTag save) {
        super.restore(save);
        immune = save.getBoolean("immune");
    }
}
