package org.bukkit.entity;

public interface MagmaCube extends Enemy, Mob {
    int getSize();

    void setSize(int size);
}
