package org.bukkit.entity;

public interface Hoglin extends Ageable, Enemy {
    boolean isImmuneToZombification();

    void setImmuneToZombification(boolean immune);
}
