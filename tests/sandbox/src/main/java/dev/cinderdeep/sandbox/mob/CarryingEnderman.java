package dev.cinderdeep.sandbox.mob;

import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Enderman;
import org.bukkit.entity.EntityType;
import org.jspecify.annotations.Nullable;

/** It takes no block by itself, and isn't saved with one. */
public abstract class CarryingEnderman extends SandboxMob implements Enderman {
    private @Nullable BlockData block;

    protected CarryingEnderman(EntityType type, UUID id, Location place) {
        super(type, id, place);
    }

    @Override
    public @Nullable BlockData getCarriedBlock() {
        return block;
    }

    @Override
    public void setCarriedBlock(@Nullable BlockData carried) {
        block = carried;
    }
}
