package dev.cinderdeep.sandbox.entity;

import java.util.UUID;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.metadata.display.AbstractDisplayMeta;
import org.bukkit.Location;
import org.bukkit.entity.Display;
import org.bukkit.entity.EntityType;

abstract class SandboxDisplay extends SandboxEntity implements Display {
    private static final int LONGEST_TELEPORT = 59;

    private final AbstractDisplayMeta meta = (AbstractDisplayMeta) body().getEntityMeta();

    SandboxDisplay(EntityType type, UUID id, Location place) {
        super(new net.minestom.server.entity.Entity(EntityFactory.bodyType(type), id), place);
        body().setNoGravity(true);
        body().setHasPhysics(false);
    }

    @Override
    public void setBillboard(Billboard billboard) {
        meta.setBillboardRenderConstraints(AbstractDisplayMeta.BillboardConstraints.valueOf(billboard.name()));
    }

    @Override
    public void setTeleportDuration(int ticks) {
        if (ticks < 0 || ticks > LONGEST_TELEPORT) {
            throw new IllegalArgumentException("duration (" + ticks + ") cannot be lower than 0 or higher than 59");
        }
        meta.setPosRotInterpolationDuration(ticks);
    }

    @Override
    protected void write(CompoundBinaryTag.Builder save) {
        super.write(save);
        save.putString("billboard", meta.getBillboardRenderConstraints().name());
    }

    @Override
    public void restore(CompoundBinaryTag save) {
        super.restore(save);
        setBillboard(Billboard.valueOf(save.getString("billboard")));
    }
}
