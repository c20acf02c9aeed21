package org.bukkit;

public interface Tag<T extends Keyed> {
    boolean isTagged(T item);
}
