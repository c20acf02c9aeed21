package io.lumine.mythic.core.mobs;

import static java.util.Objects.requireNonNull;

import io.lumine.mythic.api.adapters.AbstractLocation;
import io.lumine.mythic.api.mobs.MythicMob;
import io.lumine.mythic.api.mobs.entities.SpawnReason;
import io.lumine.mythic.bukkit.BukkitAdapter;
import org.bukkit.Location;
import org.bukkit.entity.Mob;
import org.jspecify.annotations.Nullable;

/** One configured mob. A type with no base entity is known, but its spawn returns null. */
public record MobType(MobExecutor manager, String getInternalName, @Nullable Class<? extends Mob> base, double health,
    double damage, boolean hasRider) implements MythicMob {

    @Override
    public @Nullable ActiveMob spawn(AbstractLocation location, double level) {
        return spawn(location, level, SpawnReason.OTHER);
    }

    @Override
    public @Nullable ActiveMob spawn(AbstractLocation location, double level, SpawnReason reason) {
        if (base == null) {
            return null;
        }
        Location at = BukkitAdapter.adapt(location);
        Mob entity = requireNonNull(at.getWorld()).spawn(at, base, false, null);
        if (!entity.isValid()) {
            return null;
        }
        // All of this comes after the spawn event, so it overwrites what a listener set there.
        entity.setCustomName(getInternalName);
        ActiveMob mob = new ActiveMob(this, entity, reason == SpawnReason.SUMMON ? level : Math.max(1, level));
        manager.register(mob);
        return mob;
    }
}
