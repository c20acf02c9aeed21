package dev.cinderdeep.sandbox.mob;

import dev.cinderdeep.sandbox.entity.SandboxLiving;
import java.util.Comparator;
import java.util.stream.Stream;
import net.minestom.server.entity.attribute.Attribute;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityTargetEvent.TargetReason;
import org.bukkit.event.entity.EntityTargetLivingEntityEvent;

/** A hostile mob goes for the nearest prey that it sees, and any mob for whoever hurt it. */
public final class Targeting implements Behaviour {
    private static final int LOOK_EVERY_TICKS = 10;

    Targeting() {
    }

    public static void retaliate(SandboxMob mob, SandboxLiving attacker) {
        if (attacker == mob || !isFairGame(mob, attacker) || !mob.hasAI()) {
            return;
        }
        if (mob.hasABrain()) {
            mob.resent(attacker);
        } else {
            propose(mob, attacker, TargetReason.TARGET_ATTACKED_ENTITY);
        }
    }

    @Override
    public void tick(SandboxMob mob) {
        SandboxLiving target = mob.getTarget();
        if (target != null && !(isFairGame(mob, target) && mob.mayAttack(target))) {
            mob.aimAt(null);
        }
        if (!mob.isSearching() || mob.getTicksLived() % LOOK_EVERY_TICKS != 0) {
            return;
        }
        SandboxLiving grudge = mob.grudge();
        if (grudge != null && isFairGame(mob, grudge)) {
            mob.aimAt(grudge);
            return;
        }
        // After a cancel there is no second choice: it picks the same one again.
        inView(mob).filter(other -> mob.hunts(other) && isFairGame(mob, other) && mob.hasSightOf(other))
            .min(Comparator.comparingDouble(mob::distanceTo)).ifPresent(prey ->
                propose(mob, prey, prey instanceof Player ? TargetReason.CLOSEST_PLAYER : TargetReason.CLOSEST_ENTITY));
    }

    private static Stream<? extends SandboxLiving> inView(SandboxMob mob) {
        return mob.getType() != EntityType.ZOGLIN ? mob.getWorld().players() : mob.getWorld().entities().all().stream()
            .filter(SandboxLiving.class::isInstance).map(SandboxLiving.class::cast);
    }

    private static boolean isFairGame(SandboxMob mob, SandboxLiving other) {
        return other.isValid() && !other.isUntouchable() && other.getWorld() == mob.getWorld()
            && mob.distanceTo(other) <= mob.value(Attribute.FOLLOW_RANGE);
    }

    private static void propose(SandboxMob mob, SandboxLiving target, TargetReason reason) {
        EntityTargetLivingEntityEvent event = new EntityTargetLivingEntityEvent(mob, target, reason);
        if (mob.getTarget() != target && mob.server().events().allows(event)) {
            mob.aimAt((SandboxLiving) event.getTarget());
        }
    }
}
