package dev.cinderdeep.sandbox.harness;

import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.entity.SandboxLiving;
import dev.cinderdeep.sandbox.mob.Conversion;
import dev.cinderdeep.sandbox.mob.MobActs;
import dev.cinderdeep.sandbox.mob.SandboxMob;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import dev.cinderdeep.sandbox.world.WorldEntities;
import java.util.List;
import java.util.Optional;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.Tameable;
import org.bukkit.event.entity.CreatureSpawnEvent;

/** Makes mobs do on demand what they would do in their own time. None of it ticks the server. */
public final class Mobs {
    private final Sandbox sandbox;

    Mobs(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    /** Every mob, now and to come, stops deciding anything, until {@link #thaw} or a restart. */
    public void freeze() {
        sandbox.server().worlds().freezeMobs(true);
    }

    public void thaw() {
        sandbox.server().worlds().freezeMobs(false);
    }

    /** Spawns as another plugin would, without random data. */
    public <T extends Entity> T spawn(Class<T> type, Location at) {
        return SandboxWorld.of(at).spawn(at, type, false, null);
    }

    /** Spawns as the game itself would for that reason, with random data. The result is invalid if cancelled. */
    public Entity spawn(EntityType type, Location at, CreatureSpawnEvent.SpawnReason reason) {
        WorldEntities entities = SandboxWorld.of(at).entities();
        SandboxEntity entity = entities.create(type, at, true);
        entities.add(entity, reason);
        return entity;
    }

    /** One melee hit, from any distance. Returns whether it landed. */
    public boolean strike(Mob mob, LivingEntity target) {
        return MobActs.strike((SandboxMob) mob, (SandboxLiving) target);
    }

    /** Needs a bow or crossbow in the mob's hand. The arrow flies as the server ticks. */
    public Projectile shoot(Mob mob, LivingEntity target) {
        return MobActs.shoot((SandboxMob) mob, (SandboxLiving) target);
    }

    public boolean sonicBoom(Mob warden, LivingEntity target) {
        return MobActs.sonicBoom((SandboxMob) warden, (SandboxLiving) target);
    }

    /** The magic part of a guardian's beam. {@link #strike} is the rest. */
    public boolean beam(Mob guardian, LivingEntity target) {
        return MobActs.beam((SandboxMob) guardian, (SandboxLiving) target);
    }

    public boolean tame(Tameable mob) {
        return MobActs.tame((SandboxMob) mob);
    }

    public void explode(Mob creeper) {
        MobActs.explode((SandboxMob) creeper);
    }

    /** As by drowning, frost, a cure, lightning or leaving the Nether. Empty if a listener cancelled it. */
    public Optional<Mob> convert(Mob mob) {
        return Conversion.convert((SandboxMob) mob).map(Mob.class::cast);
    }

    /** An evoker's three vexes, or a zombie's reinforcement. */
    public List<Mob> summon(Mob mob) {
        return MobActs.summon((SandboxMob) mob).stream().map(Mob.class::cast).toList();
    }

    public boolean infest(Mob silverfish, Block block) {
        return MobActs.infest((SandboxMob) silverfish, block);
    }

    /** As the kill command does. */
    public void kill(Entity entity) {
        ((SandboxEntity) entity).kill();
    }
}
