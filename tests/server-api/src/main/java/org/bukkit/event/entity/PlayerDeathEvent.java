package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;

public class PlayerDeathEvent extends EntityDeathEvent {
    private boolean keepInventory;
    private boolean keepLevel;

    public PlayerDeathEvent(
        Player entity, List<ItemStack> drops, int droppedExp, boolean keepInventory, boolean keepLevel
    ) {
        super(entity, drops, droppedExp);
        this.keepInventory = keepInventory;
        this.keepLevel = keepLevel;
    }

    @Override
    public Player getEntity() {
        return (Player) super.getEntity();
    }

    public boolean getKeepInventory() {
        return keepInventory;
    }

    public void setKeepInventory(boolean keepInventory) {
        this.keepInventory = keepInventory;
    }

    public boolean getKeepLevel() {
        return keepLevel;
    }

    public void setKeepLevel(boolean keepLevel) {
        this.keepLevel = keepLevel;
    }
}
