package org.bukkit.entity;

import org.bukkit.projectiles.ProjectileSource;
import org.jspecify.annotations.Nullable;

public interface AreaEffectCloud extends Entity {
    @Nullable ProjectileSource getSource();
}
