package org.bukkit.entity;

public interface PiglinAbstract extends Ageable, Monster {
    boolean isImmuneToZombification();

    void setImmuneToZombification(boolean immune);
}
