package org.bukkit.profile;

import org.jspecify.annotations.Nullable;

public interface PlayerProfile {
    @Nullable String getName();

    PlayerTextures getTextures();

    void setTextures(@Nullable PlayerTextures textures);
}
