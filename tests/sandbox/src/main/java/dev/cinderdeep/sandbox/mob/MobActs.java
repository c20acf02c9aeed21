package dev.cinderdeep.sandbox.mob;

import dev.cinderdeep.sandbox.combat.Explosion;
import dev.cinderdeep.sandbox.combat.Harm;
import dev.cinderdeep.sandbox.combat.Hit;
import dev.cinderdeep.sandbox.entity.SandboxCloud;
import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.entity.SandboxLiving;
import dev.cinderdeep.sandbox.entity.SandboxProjectile;
import dev.cinderdeep.sandbox.world.WorldEntities;
import java.util.ArrayList;
import java.util.List;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.attribute.Attribute;
import org.bukkit.Difficulty;
import org.bukkit.GameRule;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Slime;
import org.bukkit.entity.Tameable;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntityTameEvent;
import org.bukkit.inventory.EquipmentSlot;

/** What a mob does once its mind is made up. Tests call these too, so as not to wait for it. */
public final class MobActs {
    private static final double ARROW_SPEED = 1.6;
    private static final float CREEPER_POWER = 3;
    private static final float SONIC_BOOM_DAMAGE = 10;

    private MobActs() {
    }

    public static boolean strike(SandboxMob mob, SandboxLiving target) {
        if (!mob.has(Attribute.ATTACK_DAMAGE)) {
            throw new IllegalArgumentException(mob + " has no melee attack");
        }
        mob.body().swingMainHand();
        double damage = mob.value(Attribute.ATTACK_DAMAGE) + (mob.getType() == EntityType.MAGMA_CUBE ? 2 : 0);
        boolean harmless = mob.getType() == EntityType.SLIME && ((Slime) mob).getSize() == 1;
        return !harmless && target.hurt(Hit.by(Harm.MOB_ATTACK, mob), (float) damage);
    }

    public static SandboxProjectile shoot(SandboxMob mob, SandboxLiving target) {
        Material held = mob.getEquipment().getItem(EquipmentSlot.HAND).getType();
        if (held != Material.BOW && held != Material.CROSSBOW) {
            throw new IllegalStateException(mob + " has nothing to shoot with");
        }
        Vec line = target.position().add(0, target.body().getBoundingBox().height() / 2, 0).sub(mob.eyes()).asVec();
        line = line.isZero() ? new Vec(0, -1, 0) : line;
        double flightTicks = line.length() / ARROW_SPEED;
        Vec aim = line.add(0, SandboxProjectile.GRAVITY * flightTicks * flightTicks / 2, 0);
        return SandboxProjectile.launch(EntityType.ARROW, mob, aim.normalize().mul(ARROW_SPEED));
    }

    public static boolean sonicBoom(SandboxMob warden, SandboxLiving target) {
        require(warden, EntityType.WARDEN);
        return target.hurt(Hit.by(Harm.SONIC_BOOM, warden), SONIC_BOOM_DAMAGE);
    }

    /** The magic part of a guardian's beam. A melee hit follows it in the same tick. */
    public static boolean beam(SandboxMob guardian, SandboxLiving target) {
        require(guardian, EntityType.GUARDIAN);
        return target.hurt(Hit.by(Harm.INDIRECT_MAGIC, guardian),
            guardian.getWorld().getDifficulty() == Difficulty.HARD ? 3 : 1);
    }

    /** The event comes while the mob is still wild. */
    public static boolean tame(SandboxMob mob) {
        Tameable pet = (Tameable) mob;
        if (mob.server().events().allows(new EntityTameEvent(mob))) {
            pet.setTamed(true);
        }
        return pet.isTamed();
    }

    /** The creeper counts as dead during its blast, and leaves with no death event. */
    public static void explode(SandboxMob creeper) {
        require(creeper, EntityType.CREEPER);
        creeper.markDead();
        Explosion.detonate(creeper, CREEPER_POWER);
        if (!creeper.effects().active().isEmpty()) {
            creeper.getWorld().entities().add(new SandboxCloud(creeper), SpawnReason.EXPLOSION);
        }
        creeper.remove(EntityRemoveEvent.Cause.EXPLODE);
    }

    /** An evoker's three vexes, or a zombie's one reinforcement. Returns those that no listener cancelled. */
    public static List<SandboxEntity> summon(SandboxMob mob) {
        boolean reinforcement = mob instanceof Zombie;
        if (!reinforcement) {
            require(mob, EntityType.EVOKER);
        }
        WorldEntities entities = mob.getWorld().entities();
        List<SandboxEntity> summoned = new ArrayList<>();
        for (int i = 0; i < (reinforcement ? 1 : 3); i++) {
            Location place = reinforcement ? mob.getLocation() : mob.getLocation().add(i - 1, 1, 0);
            SandboxEntity helper = entities.create(reinforcement ? mob.getType() : EntityType.VEX, place, true);
            if (entities.add(helper, reinforcement ? SpawnReason.REINFORCEMENTS : SpawnReason.SPELL)) {
                summoned.add(helper);
            }
        }
        return summoned;
    }

    /** A silverfish enters a block of stone, and is gone with no death event. */
    public static boolean infest(SandboxMob silverfish, Block block) {
        require(silverfish, EntityType.SILVERFISH);
        if (!silverfish.getWorld().rules().isOn(GameRule.MOB_GRIEFING)
            || !silverfish.server().events().allows(new EntityChangeBlockEvent(silverfish, block))) {
            return false;
        }
        block.setType(Material.INFESTED_STONE);
        silverfish.remove(EntityRemoveEvent.Cause.ENTER_BLOCK);
        return true;
    }

    private static void require(SandboxMob mob, EntityType type) {
        if (mob.getType() != type) {
            throw new IllegalArgumentException(mob + " is no " + type);
        }
    }
}
