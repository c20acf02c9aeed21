package org.example.neighbours;

import static java.util.Objects.requireNonNull;

import org.bukkit.NamespacedKey;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.persistence.PersistentDataType;

/** Merges named mobs too, in every world, unless one bears its tag. The mob that is absorbed is removed. */
public final class RoseStacker extends StandIn {
    private static final NamespacedKey TAG = requireNonNull(NamespacedKey.fromString("rosestacker:unstackable"));

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    public void onSpawn(CreatureSpawnEvent event) {
        LivingEntity mob = event.getEntity();
        if (stacks(mob)) {
            twinOf(mob).filter(RoseStacker::stacks).ifPresent(Entity::remove);
        }
    }

    private static boolean stacks(Entity mob) {
        return !mob.getPersistentDataContainer().has(TAG, PersistentDataType.INTEGER);
    }
}
