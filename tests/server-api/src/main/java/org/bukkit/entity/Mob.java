package org.bukkit.entity;

import org.jspecify.annotations.Nullable;

public interface Mob extends LivingEntity {
    @Nullable LivingEntity getTarget();

    void setTarget(@Nullable LivingEntity target);

    boolean isAware();

    void setAware(boolean aware);
}
