package io.lumine.mythic.api.adapters;

import org.bukkit.entity.Entity;

public interface AbstractEntity {
    Entity getBukkitEntity();
}
