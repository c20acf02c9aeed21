package dev.cinderdeep.sandbox.entity;

import dev.cinderdeep.sandbox.item.Items;
import java.util.UUID;
import net.minestom.server.entity.metadata.display.ItemDisplayMeta;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.ItemDisplay;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** It is saved without its item. */
final class SandboxItemDisplay extends SandboxDisplay implements ItemDisplay {
    private final ItemDisplayMeta meta = (ItemDisplayMeta) body().getEntityMeta();

    SandboxItemDisplay(UUID id, Location place) {
        super(EntityType.ITEM_DISPLAY, id, place);
    }

    @Override
    public void setItemStack(@Nullable ItemStack item) {
        meta.setItemStack(Items.toMinestom(item));
    }

    @Override
    public void setItemDisplayTransform(ItemDisplayTransform transform) {
        meta.setDisplayContext(ItemDisplayMeta.DisplayContext.valueOf(transform.name()));
    }
}
