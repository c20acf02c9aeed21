package org.bukkit.block;

import org.bukkit.profile.PlayerProfile;
import org.jspecify.annotations.Nullable;

public interface Skull extends TileState {
    @Nullable PlayerProfile getOwnerProfile();

    void setOwnerProfile(@Nullable PlayerProfile profile);
}
