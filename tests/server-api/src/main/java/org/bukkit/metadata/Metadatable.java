package org.bukkit.metadata;

public interface Metadatable {
    boolean hasMetadata(String key);
}
