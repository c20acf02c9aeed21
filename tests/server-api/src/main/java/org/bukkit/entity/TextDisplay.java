package org.bukkit.entity;

import org.jspecify.annotations.Nullable;

public interface TextDisplay extends Display {
    @Nullable String getText();

    void setText(@Nullable String text);
}
