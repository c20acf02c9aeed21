package dev.cinderdeep.sandbox.player;

import java.util.List;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.inventory.ItemStack;

/** Paper's can be cancelled. The declarations don't say so, as Spigot's can't. */
final class PaperPlayerDeathEvent extends PlayerDeathEvent implements Cancellable {
    private boolean cancelled;

    PaperPlayerDeathEvent(Player player, List<ItemStack> drops, int droppedExp, boolean keep) {
        super(player, drops, droppedExp, keep, keep);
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
