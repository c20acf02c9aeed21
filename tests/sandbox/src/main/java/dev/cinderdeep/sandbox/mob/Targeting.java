package dev.cinderdeep.sandbox.mob;

import dev.cinderdeep.sandbox.entity.SandboxLiving;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Set;
import net.minestom.server.entity.attribute.Attribute;
import org.bukkit.entity.Enemy;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.EntityTargetEvent.TargetReason;
import org.bukkit.event.entity.EntityTargetLivingEntityEvent;

/** A hostile mob goes for the nearest player that it sees, and any mob for whoever hurt it. */
public final class Targeting implements Behaviour {
    private static final Set<EntityType> NEUTRAL = EnumSet.of(EntityType.ENDERMAN, EntityType.ZOMBIFIED_PIGLIN);
    private static final int LOOK_EVERY_TICKS = 10;

    Targeting() {
    }

    public static void retaliate(SandboxMob mob, SandboxLiving attacker) {
        if (attacker != mob && isFairGame(mob, attacker) && mob.hasAI()) {
            propose(mob, attacker, TargetReason.TARGET_ATTACKED_ENTITY);
        }
    }

    @Override
    public void tick(SandboxMob mob) {
        SandboxLiving target = mob.getTarget();
        if (target != null && !isFairGame(mob, target)) {
            mob.setTarget(null);
        }
        boolean hostile = mob instanceof Enemy && !NEUTRAL.contains(mob.getType());
        if (mob.getTarget() == null && hostile && mob.getTicksLived() % LOOK_EVERY_TICKS == 0) {
            mob.getWorld().players().filter(player -> isFairGame(mob, player) && mob.hasSightOf(player))
                .min(Comparator.comparingDouble(mob::distanceTo))
                .ifPresent(player -> propose(mob, player, TargetReason.CLOSEST_PLAYER));
        }
    }

    private static boolean isFairGame(SandboxMob mob, SandboxLiving other) {
        return other.isValid() && !other.isUntouchable() && other.getWorld() == mob.getWorld()
            && mob.distanceTo(other) <= mob.value(Attribute.FOLLOW_RANGE);
    }

    private static void propose(SandboxMob mob, SandboxLiving target, TargetReason reason) {
        EntityTargetLivingEntityEvent event = new EntityTargetLivingEntityEvent(mob, target, reason);
        if (mob.getTarget() != target && mob.server().events().allows(event)) {
            mob.setTarget(event.getTarget());
        }
    }
}
