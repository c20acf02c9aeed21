package org.bukkit.entity;

public interface Warden extends Monster {
    void setAnger(Entity entity, int anger);

    void clearAnger(Entity entity);
}
