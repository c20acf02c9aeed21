package org.bukkit.entity;

public interface Bee extends Ageable {
    boolean hasStung();

    void setHasStung(boolean stung);
}
