package dev.cinderdeep.mobs;

import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.world.DungeonWorld;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.entity.Bee;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.PiglinAbstract;
import org.bukkit.entity.Player;
import org.bukkit.entity.Warden;
import org.bukkit.entity.Wither;
import org.bukkit.entity.memory.MemoryKey;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTargetEvent.TargetReason;

/** Turns a room's mobs on the player or the totem that the core picks, each in the way that its kind heeds. */
public record MobTargeting(Visitors visitors, Mobs mobs, Core core) {
    private static final int WARDENS_GREATEST_ANGER = 150;

    /** Spiders in the light, endermen and wolves would never start the fight. */
    void rouse(TrackedMob mob) {
        if (mob.mythic || !(mob.entity instanceof Mob hunter)) {
            return;
        }
        if (hunter instanceof Bee bee) {
            // After one sting it would give up, and die within a minute.
            bee.setHasStung(false);
        }
        LivingEntity target = hunter.getTarget();
        if (target == null || visitors.standing(target.getUniqueId(), mob.plot).isEmpty()) {
            retarget(mob);
        }
    }

    /** Whatever target it has. A MythicMobs mob too, or a taunt would mean nothing to it. */
    public void retarget(TrackedMob mob) {
        if (mob.entity instanceof Mob hunter && !mob.isStill()) {
            targetFor(mob).filter(target -> !target.equals(hunter.getTarget()))
                    .ifPresent(target -> aim(hunter, target));
        }
    }

    /**
     * For a mob that has picked a target by itself. It may keep a player, unless it is to go for the totem. Most brains
     * can be turned only here.
     */
    void review(TrackedMob mob, Entity picked, EntityTargetEvent event) {
        Optional<LivingEntity> wanted = targetFor(mob);
        if (mobs.get(picked.getUniqueId()) == null) {
            wanted.filter(target -> !(target instanceof Player)).ifPresent(totem -> redirect(event, totem));
        } else if (wanted.filter(picked::equals).isEmpty()) {
            turnAway(mob, event, wanted);
        }
    }

    /** A brain would only pick the room-mate again after a cancel. The wither's side heads ignore a new target. */
    private static void turnAway(TrackedMob mob, EntityTargetEvent event, Optional<LivingEntity> wanted) {
        boolean heeds = event.getReason() == TargetReason.CLOSEST_ENTITY && !mob.mythic
                && !(mob.entity instanceof Wither);
        wanted.filter(target -> heeds)
                .ifPresentOrElse(target -> redirect(event, target), () -> event.setCancelled(true));
    }

    private static void redirect(EntityTargetEvent event, LivingEntity target) {
        event.setTarget(target);
        if (event.getEntity() instanceof PiglinAbstract piglin) {
            // It drops a target that it wouldn't have picked.
            aim(piglin, target);
        }
    }

    /** setTarget doesn't reach a brain. Most find a player by themselves, but these two must be made angry. */
    private static void aim(Mob hunter, LivingEntity target) {
        if (hunter instanceof Warden warden) {
            Optional.ofNullable(warden.getTarget()).ifPresent(warden::clearAnger);
            warden.setAnger(target, WARDENS_GREATEST_ANGER);
        } else if (hunter instanceof PiglinAbstract) {
            hunter.setMemory(MemoryKey.ANGRY_AT, target.getUniqueId());
        } else {
            hunter.setTarget(target);
        }
    }

    private Optional<LivingEntity> targetFor(TrackedMob mob) {
        return core.target(mob.plot, DungeonWorld.blockOf(mob.entity.getLocation())).flatMap(id ->
                visitors.standing(id, mob.plot).map(LivingEntity.class::cast).or(() -> totemFor(mob, id)));
    }

    /** A mob that can't hurt the totem is left to find a player. */
    private Optional<LivingEntity> totemFor(TrackedMob mob, UUID id) {
        return mobs.living(id).map(TrackedMob::entity).filter(totem -> canHurt(mob.entity.getType(), totem.getType()));
    }

    private static boolean canHurt(EntityType hunter, EntityType totem) {
        return switch (hunter) {
            case SLIME, MAGMA_CUBE, BREEZE -> totem == EntityType.IRON_GOLEM;
            case CREAKING -> false;
            default -> totem != EntityType.GHAST;
        };
    }
}
