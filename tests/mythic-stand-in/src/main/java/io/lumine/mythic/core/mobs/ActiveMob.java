package io.lumine.mythic.core.mobs;

import static java.util.Objects.requireNonNull;

import io.lumine.mythic.api.adapters.AbstractEntity;
import io.lumine.mythic.api.mobs.MythicMob;
import io.lumine.mythic.api.mobs.entities.SpawnReason;
import io.lumine.mythic.bukkit.BukkitAdapter;
import io.lumine.mythic.bukkit.events.MythicMobDespawnEvent;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Skeleton;
import org.jspecify.annotations.Nullable;

/** One living mob of a type. */
public final class ActiveMob {
    private static final double HEALTH_GROWTH_PER_LEVEL = 1.05;

    private final MobType type;
    private final Mob entity;
    private double level;
    private boolean usingDamageSkill;

    ActiveMob(MobType type, Mob entity, double level) {
        this.type = type;
        this.entity = entity;
        this.level = level;
        applyOptions();
    }

    public UUID getUniqueId() {
        return entity.getUniqueId();
    }

    public MythicMob getType() {
        return type;
    }

    public AbstractEntity getEntity() {
        return BukkitAdapter.adapt(entity);
    }

    /** Always empty, even for a summon. */
    public Optional<AbstractEntity> getParent() {
        return Optional.empty();
    }

    public double getLevel() {
        return level;
    }

    public void setLevel(double wanted) {
        level = Math.max(1, wanted);
        applyOptions();
    }

    public boolean isUsingDamageSkill() {
        return usingDamageSkill;
    }

    public void despawn() {
        entity.getServer().getPluginManager().callEvent(new MythicMobDespawnEvent(this));
        remove();
    }

    public void remove() {
        entity.remove();
    }

    /** To listeners this looks just like a melee hit. */
    public void castDamage(LivingEntity target, double amount) {
        usingDamageSkill = true;
        try {
            target.damage(amount, entity);
        } finally {
            usingDamageSkill = false;
        }
    }

    public @Nullable ActiveMob summon(MythicMob minion) {
        return minion.spawn(BukkitAdapter.adapt(entity.getLocation()), 0, SpawnReason.SUMMON);
    }

    @Override
    public String toString() {
        return type.getInternalName() + " level " + level + " " + getUniqueId();
    }

    private void applyOptions() {
        entity.setRemoveWhenFarAway(true);
        entity.setPersistent(true);
        if (type.hasRider()) {
            // Despite its name, the rider goes underneath.
            entity.getWorld().spawn(entity.getLocation(), Skeleton.class, false, null).addPassenger(entity);
        }
        AttributeInstance maximum = requireNonNull(entity.getAttribute(Attribute.MAX_HEALTH));
        maximum.setBaseValue(type.health() * Math.pow(HEALTH_GROWTH_PER_LEVEL, Math.max(0, level - 1)));
        entity.setHealth(maximum.getValue());
        requireNonNull(entity.getAttribute(Attribute.ATTACK_DAMAGE)).setBaseValue(type.damage());
    }
}
