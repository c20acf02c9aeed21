package org.bukkit.event.entity;

import org.bukkit.entity.LivingEntity;

public class CreatureSpawnEvent extends EntitySpawnEvent {
    private final SpawnReason spawnReason;

    public enum SpawnReason {
        BEEHIVE, BREEDING, BUILD_IRONGOLEM, BUILD_SNOWMAN, BUILD_WITHER, CHUNK_GEN, COMMAND, CURED, CUSTOM, DEFAULT,
        DISPENSE_EGG, DROWNED, DUPLICATION, EGG, ENCHANTMENT, ENDER_PEARL, EXPLOSION, FROZEN, INFECTION, JOCKEY,
        LIGHTNING, METAMORPHOSIS, MOUNT, NATURAL, NETHER_PORTAL, OCELOT_BABY, PATROL, PIGLIN_ZOMBIFIED, POTION_EFFECT,
        RAID, REINFORCEMENTS, SHEARED, SHOULDER_ENTITY, SILVERFISH_BLOCK, SLIME_SPLIT, SPAWNER, SPAWNER_EGG, SPELL,
        TRAP, TRIAL_SPAWNER, VILLAGE_DEFENSE, VILLAGE_INVASION
    }

    public CreatureSpawnEvent(LivingEntity entity, SpawnReason spawnReason) {
        super(entity);
        this.spawnReason = spawnReason;
    }

    @Override
    public LivingEntity getEntity() {
        return (LivingEntity) super.getEntity();
    }

    public SpawnReason getSpawnReason() {
        return spawnReason;
    }
}
