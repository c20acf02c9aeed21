package org.bukkit.entity.memory;

import java.util.UUID;

public final class MemoryKey<T> {
    public static final MemoryKey<UUID> ANGRY_AT = new MemoryKey<>();
    public static final MemoryKey<Boolean> HUNTED_RECENTLY = new MemoryKey<>();

    private MemoryKey() {
    }
}
