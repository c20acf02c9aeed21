package org.bukkit.entity;

import org.bukkit.Location;
import org.jspecify.annotations.Nullable;

public interface Vex extends Monster {
    @Nullable Location getBound();

    void setBound(@Nullable Location location);
}
