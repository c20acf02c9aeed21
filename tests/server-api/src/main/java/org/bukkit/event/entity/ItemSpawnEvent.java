package org.bukkit.event.entity;

import org.bukkit.entity.Item;

public class ItemSpawnEvent extends EntitySpawnEvent {
    public ItemSpawnEvent(Item entity) {
        super(entity);
    }

    @Override
    public Item getEntity() {
        return (Item) super.getEntity();
    }
}
