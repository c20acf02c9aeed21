package org.bukkit.entity;

public interface Slime extends Enemy, Mob {
    int getSize();

    void setSize(int size);
}
