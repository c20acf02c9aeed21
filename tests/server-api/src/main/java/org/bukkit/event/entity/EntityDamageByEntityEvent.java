package org.bukkit.event.entity;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Entity;

public class EntityDamageByEntityEvent extends EntityDamageEvent {
    public EntityDamageByEntityEvent(Entity entity, DamageCause cause, DamageSource damageSource,
        double damage, Map<DamageModifier, DoubleUnaryOperator> rules) {
        super(entity, cause, damageSource, damage, rules);
    }
}
