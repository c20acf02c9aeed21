package org.bukkit;

import org.jspecify.annotations.Nullable;

public interface Nameable {
    @Nullable String getCustomName();

    void setCustomName(@Nullable String name);
}
