package org.bukkit.entity;

import org.bukkit.Location;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.block.Block;
import org.bukkit.entity.memory.MemoryKey;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.projectiles.ProjectileSource;
import org.jspecify.annotations.Nullable;

public interface LivingEntity extends Entity, ProjectileSource {
    double getHealth();

    void setHealth(double health);

    double getAbsorptionAmount();

    void setAbsorptionAmount(double amount);

    void damage(double amount);

    void damage(double amount, @Nullable Entity source);

    int getNoDamageTicks();

    void setNoDamageTicks(int ticks);

    int getMaximumNoDamageTicks();

    double getLastDamage();

    void setLastDamage(double damage);

    @Nullable AttributeInstance getAttribute(Attribute attribute);

    @Nullable EntityEquipment getEquipment();

    Location getEyeLocation();

    @Nullable Block getTargetBlockExact(int maxDistance);

    boolean addPotionEffect(PotionEffect effect);

    boolean hasPotionEffect(PotionEffectType type);

    @Nullable PotionEffect getPotionEffect(PotionEffectType type);

    void removePotionEffect(PotionEffectType type);

    boolean getRemoveWhenFarAway();

    void setRemoveWhenFarAway(boolean remove);

    boolean getCanPickupItems();

    void setCanPickupItems(boolean pickUp);

    boolean isSleeping();

    boolean hasAI();

    void setAI(boolean ai);

    <T> void setMemory(MemoryKey<T> key, @Nullable T value);

    boolean isClimbing();

    boolean isInvisible();

    boolean hasLineOfSight(Entity other);

    @Nullable Player getKiller();
}
