package org.bukkit.material;

import org.bukkit.DyeColor;
import org.jspecify.annotations.Nullable;

public interface Colorable {
    @Nullable DyeColor getColor();

    void setColor(DyeColor color);
}
