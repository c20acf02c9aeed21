package dev.cinderdeep.mobs;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.items.Items;
import dev.cinderdeep.players.RunBuffs;
import dev.cinderdeep.server.Health;
import dev.cinderdeep.server.Keys;
import dev.cinderdeep.world.DungeonWorld;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Hoglin;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.MagmaCube;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Piglin;
import org.bukkit.entity.PiglinAbstract;
import org.bukkit.entity.Slime;
import org.bukkit.entity.Vex;
import org.bukkit.entity.memory.MemoryKey;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.potion.PotionEffect;

/** Creates vanilla and MythicMobs mobs, and makes any mob fit to live in a room. */
public final class MobSpawner {
    private static final NamespacedKey SCALE = Keys.ours("scale");
    private static final NamespacedKey UNSTACKABLE = Keys.of("rosestacker:unstackable");
    private static final NamespacedKey NO_LEVEL = Keys.of("levelledmobs:nolevel");

    private final DungeonWorld dungeon;
    private final MythicMobs mythic;
    private final Items items;

    public MobSpawner(DungeonWorld dungeon, MythicMobs mythic, Items items) {
        this.dungeon = dungeon;
        this.mythic = mythic;
        this.items = items;
    }

    boolean knows(Effect.Creature creature) {
        return creature.mythicLevel() == null ? vanillaClass(creature).isPresent() : mythic.hasType(creature.kind());
    }

    /** Empty when another plugin cancels the spawn, which still returns an entity, but not a valid one. */
    Optional<LivingEntity> create(Effect.Creature creature, Effect.Spot spot) {
        Location at = dungeon.locate(spot);
        Integer level = creature.mythicLevel();
        Optional<Entity> created = level == null
                ? vanillaClass(creature).map(type -> createVanilla(type, creature, at, mob -> { }))
                : mythic.spawn(creature.kind(), at, level);
        return created.filter(entity -> entity instanceof LivingEntity && entity.isValid())
                .map(LivingEntity.class::cast);
    }

    /** A vanilla mob in any world. It is ready before any plugin hears of it, and so before any save. */
    public Optional<LivingEntity> createUnsaved(Effect.Creature creature, Location at, Consumer<LivingEntity> prepare) {
        return vanillaClass(creature).map(type -> createVanilla(type, creature, at, prepare.andThen(mob -> {
            hideFromOtherPlugins(mob);
            dress(mob, creature);
            settle(mob);
            Health.set(mob, Health.maximum(mob).getValue());
        }))).filter(Entity::isValid).map(LivingEntity.class::cast);
    }

    /** RoseStacker and LevelledMobs pass over a mob with their tag. */
    static void hideFromOtherPlugins(Entity mob) {
        PersistentDataContainer tags = mob.getPersistentDataContainer();
        tags.set(UNSTACKABLE, PersistentDataType.INTEGER, 1);
        tags.set(NO_LEVEL, PersistentDataType.STRING, "true");
    }

    private static Entity createVanilla(Class<? extends Entity> type, Effect.Creature creature, Location at,
            Consumer<LivingEntity> prepare) {
        return Objects.requireNonNull(at.getWorld()).spawn(at, type, creature.defaultData(), entity -> {
            Integer size = creature.size();
            // From 26.2 on, a magma cube is no slime.
            if (size != null && entity instanceof MagmaCube cube) {
                cube.setSize(size);
            } else if (size != null && entity instanceof Slime slime) {
                slime.setSize(size);
            }
            if (entity instanceof LivingEntity mob) {
                resize(mob, creature);
                prepare.accept(mob);
            }
        });
    }

    private static void resize(LivingEntity mob, Effect.Creature creature) {
        Double scale = creature.scale();
        AttributeInstance size = mob.getAttribute(Attribute.SCALE);
        if (scale != null && size != null) {
            Health.modify(size, SCALE, scale - 1, AttributeModifier.Operation.MULTIPLY_SCALAR_1);
        }
    }

    private static Optional<Class<? extends Entity>> vanillaClass(Effect.Creature creature) {
        return Keys.lookUp(Registry.ENTITY_TYPE, creature.kind()).filter(EntityType::isAlive)
                .map(EntityType::getEntityClass);
    }

    void dress(LivingEntity mob, Effect.Creature creature) {
        name(mob, creature);
        if (creature.mythicLevel() != null) {
            // MythicMobs lets no one at its mob before it is in the world.
            resize(mob, creature);
        }
        Double baseHealth = creature.baseHealth();
        if (baseHealth != null) {
            Health.maximum(mob).setBaseValue(baseHealth);
        }
        Double baseDamage = creature.baseDamage();
        AttributeInstance damage = mob.getAttribute(Attribute.ATTACK_DAMAGE);
        if (baseDamage != null && damage != null) {
            damage.setBaseValue(baseDamage);
        }
        if (creature.still()) {
            makeStill(mob);
        }
        creature.attributes().forEach((key, value) -> Keys.lookUp(Registry.ATTRIBUTE, key).map(mob::getAttribute)
                .ifPresent(attribute -> attribute.setBaseValue(value)));
        if (mob instanceof Vex vex) {
            // Unbound, it wanders ever further into the void.
            vex.setBound(vex.getLocation());
        }
        EntityEquipment equipment = mob.getEquipment();
        if (equipment != null) {
            creature.equipment().forEach((slot, item) -> items.create(item).ifPresent(stack ->
                    equipment.setItem(EquipmentSlot.valueOf(slot.toUpperCase(Locale.ROOT)), stack)));
        }
        for (Effect.Potion potion : creature.effects()) {
            RunBuffs.addPotion(mob, potion, PotionEffect.INFINITE_DURATION);
        }
    }

    /** With no AI, a mob neither falls nor is pushed, and a cube doesn't hurt by touch. */
    private static void makeStill(LivingEntity mob) {
        mob.setAI(false);
        mob.setSilent(true);
        mob.setCustomNameVisible(mob.getCustomName() != null);
        if (!(mob instanceof Mob)) {
            // A nest of MythicMobs may be an armour stand, which has no AI to lose.
            mob.setGravity(false);
        }
    }

    private static void name(LivingEntity mob, Effect.Creature creature) {
        String name = creature.name();
        if (creature.title() != null) {
            String own = name != null ? name : Objects.requireNonNullElseGet(mob.getCustomName(), mob::getName);
            name = creature.title() + own;
        }
        if (name != null) {
            mob.setCustomName(name);
            mob.setCustomNameVisible(true);
        }
    }

    /** Keeps a mob from despawning, being saved, changing shape or walking off with an item. */
    static void settle(LivingEntity mob) {
        mob.setRemoveWhenFarAway(false);
        mob.setPersistent(false);
        mob.setCanPickupItems(false);
        EntityEquipment worn = mob.getEquipment();
        if (worn != null && mob instanceof Mob) {
            worn.setItemInMainHandDropChance(0);
            worn.setItemInOffHandDropChance(0);
            worn.setHelmetDropChance(0);
            worn.setChestplateDropChance(0);
            worn.setLeggingsDropChance(0);
            worn.setBootsDropChance(0);
        }
        if (mob instanceof PiglinAbstract piglin) {
            piglin.setImmuneToZombification(true);
        } else if (mob instanceof Hoglin hoglin) {
            hoglin.setImmuneToZombification(true);
        }
        if (mob instanceof Piglin) {
            // Or it would go after the room's hoglins.
            mob.setMemory(MemoryKey.HUNTED_RECENTLY, true);
        }
    }

    static void setFollowRange(LivingEntity mob, double blocks) {
        AttributeInstance followRange = mob.getAttribute(Attribute.FOLLOW_RANGE);
        if (followRange != null) {
            followRange.setBaseValue(blocks);
        }
    }
}
