package dev.cinderdeep.sandbox.entity;

import java.util.List;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.inventory.ItemStack;

/** Paper's can be cancelled. The declarations don't say so, as Spigot's can't. */
final class PaperDeathEvent extends EntityDeathEvent implements Cancellable {
    private boolean cancelled;

    PaperDeathEvent(LivingEntity entity, List<ItemStack> drops, int droppedExp) {
        super(entity, drops, droppedExp);
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancelled) {
        this.cancelled = cancelled;
    }
}
