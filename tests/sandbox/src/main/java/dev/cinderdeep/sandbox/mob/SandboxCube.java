package dev.cinderdeep.sandbox.mob;

import java.util.UUID;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.metadata.other.SlimeMeta;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Slime;
import org.bukkit.event.entity.EntityRemoveEvent;

/** A slime or magma cube. Until it is given a size, it is the smallest, with any mob's 20 health. */
public abstract class SandboxCube extends SandboxMob implements Slime {
    private int size = 1;
    private boolean hasSplit;

    protected SandboxCube(EntityType type, UUID id, Location place) {
        super(type, id, place);
    }

    @Override
    public int getSize() {
        return size;
    }

    /** Resets the base values and fills its health. Modifiers stay. */
    @Override
    public void setSize(int wanted) {
        size = Math.clamp(wanted, 1, 127);
        ((SlimeMeta) body().getEntityMeta()).setSize(size);
        boolean magma = getType() == EntityType.MAGMA_CUBE;
        body().getAttribute(Attribute.MAX_HEALTH).setBaseValue(size * size);
        body().getAttribute(Attribute.MOVEMENT_SPEED).setBaseValue(0.2 + 0.1 * size);
        body().getAttribute(Attribute.ATTACK_DAMAGE).setBaseValue(size);
        body().getAttribute(Attribute.ARMOR).setBaseValue(magma ? 3 * size : 0);
        if (!isDead()) {
            applyHealth(maxHealth());
        }
    }

    /** A corpse splits however it is removed, by a plugin too. */
    @Override
    public void remove(EntityRemoveEvent.Cause cause) {
        if (size > 1 && getHealth() <= 0 && !hasSplit) {
            hasSplit = true;
            Conversion.split(this, size);
        }
        super.remove(cause);
    }

    @Override
    protected void write(CompoundBinaryTag.Builder save) {
        super.write(save);
        save.putInt("size", size);
    }

    @Override
    public void restore(CompoundBinaryTag save) {
        setSize(save.getInt("size"));
        super.restore(save);
    }
}
