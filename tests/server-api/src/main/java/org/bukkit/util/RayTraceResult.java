package org.bukkit.util;

import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

public class RayTraceResult {
    private final Vector hitPosition;
    private final @Nullable Entity hitEntity;

    public RayTraceResult(Vector hitPosition, @Nullable Entity hitEntity) {
        this.hitPosition = hitPosition;
        this.hitEntity = hitEntity;
    }

    public Vector getHitPosition() {
        return hitPosition;
    }

    public @Nullable Entity getHitEntity() {
        return hitEntity;
    }
}
