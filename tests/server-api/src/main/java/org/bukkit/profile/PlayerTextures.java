package org.bukkit.profile;

import java.net.URL;
import org.jspecify.annotations.Nullable;

public interface PlayerTextures {
    @Nullable URL getSkin();

    void setSkin(@Nullable URL skin);
}
