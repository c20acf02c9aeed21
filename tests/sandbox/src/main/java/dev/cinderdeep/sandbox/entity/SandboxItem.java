package dev.cinderdeep.sandbox.entity;

import dev.cinderdeep.sandbox.item.Items;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.util.UUID;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.metadata.item.ItemEntityMeta;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Item;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** An item on the ground. A player who comes near picks up what fits. */
public final class SandboxItem extends SandboxEntity implements Item {
    public static final int PICKUP_DELAY = 10;
    public static final int THROWN_PICKUP_DELAY = 40;
    private static final int LIFETIME_TICKS = 6000;
    private static final int NEVER = Short.MAX_VALUE;

    private final ItemEntityMeta meta = (ItemEntityMeta) body().getEntityMeta();
    private int pickupDelay;
    private @Nullable UUID owner;

    public SandboxItem(Location place, ItemStack item, int pickupDelay) {
        this(UUID.randomUUID(), place);
        this.pickupDelay = pickupDelay;
        meta.setItem(Items.toMinestom(item));
    }

    SandboxItem(UUID id, Location place) {
        super(new net.minestom.server.entity.Entity(EntityFactory.bodyType(EntityType.ITEM), id), place);
    }

    @Override
    public ItemStack getItemStack() {
        return Items.mirror(meta::getItem, meta::setItem);
    }

    @Override
    public int getPickupDelay() {
        return pickupDelay;
    }

    @Override
    public void setPickupDelay(int delay) {
        pickupDelay = Math.min(delay, NEVER);
    }

    @Override
    public @Nullable UUID getOwner() {
        return owner;
    }

    @Override
    public void setOwner(@Nullable UUID owner) {
        this.owner = owner;
    }

    @Override
    public void tick() {
        super.tick();
        if (getTicksLived() >= LIFETIME_TICKS || meta.getItem().isAir()) {
            remove(EntityRemoveEvent.Cause.DESPAWN);
        } else if (pickupDelay == 0) {
            getWorld().players().filter(player -> owner == null || owner.equals(player.getUniqueId()))
                .filter(player -> player.canCollect(this)).findFirst().ifPresent(this::giveTo);
        } else if (pickupDelay != NEVER) {
            pickupDelay--;
        }
    }

    private void giveTo(SandboxPlayer player) {
        ItemStack rest = player.getInventory().addItem(getItemStack().clone()).get(0);
        if (rest == null) {
            remove(EntityRemoveEvent.Cause.PICKUP);
        } else {
            meta.setItem(Items.toMinestom(rest));
        }
    }

    @Override
    protected void write(CompoundBinaryTag.Builder save) {
        super.write(save);
        save.put("item", Items.save(meta.getItem()));
    }

    @Override
    public void restore(CompoundBinaryTag save) {
        super.restore(save);
        meta.setItem(Items.restore(save.getCompound("item")));
    }
}
