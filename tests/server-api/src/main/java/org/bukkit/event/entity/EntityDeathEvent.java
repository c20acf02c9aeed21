package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.ItemStack;

public class EntityDeathEvent extends EntityEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final List<ItemStack> drops;
    private int droppedExp;

    public EntityDeathEvent(LivingEntity entity, List<ItemStack> drops, int droppedExp) {
        super(entity);
        this.drops = drops;
        this.droppedExp = droppedExp;
    }

    @Override
    public LivingEntity getEntity() {
        return (LivingEntity) super.getEntity();
    }

    public List<ItemStack> getDrops() {
        return drops;
    }

    public int getDroppedExp() {
        return droppedExp;
    }

    public void setDroppedExp(int droppedExp) {
        this.droppedExp = droppedExp;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
