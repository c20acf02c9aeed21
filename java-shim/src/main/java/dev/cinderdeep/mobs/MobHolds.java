package dev.cinderdeep.mobs;

import dev.cinderdeep.server.Health;
import dev.cinderdeep.server.Keys;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.jspecify.annotations.Nullable;

/**
 * Holds mobs still. A mob that isn't aware runs no goal and no brain, but it keeps its last stride, which would carry
 * it on for several blocks. So it first gets one tick with no speed, in which it stops by itself.
 */
final class MobHolds {
    private static final NamespacedKey MODIFIER = Keys.ours("held");

    private final Map<Mob, Stop> stopping = new HashMap<>();

    private record Stop(int age, @Nullable Float yaw) { }

    void set(TrackedMob tracked, boolean held, @Nullable Float yaw) {
        face(tracked.entity, yaw);
        tracked.held = held;
        if (!(tracked.entity instanceof Mob mob)) {
            return;
        }
        AttributeInstance speed = mob.getAttribute(Attribute.MOVEMENT_SPEED);
        if (speed != null) {
            Health.modify(speed, MODIFIER, held ? -1 : 0, AttributeModifier.Operation.MULTIPLY_SCALAR_1);
        }
        if (!held) {
            stopping.remove(mob);
            mob.setAware(true);
        } else if (mob.isAware()) {
            stopping.merge(mob, new Stop(mob.getTicksLived(), yaw),
                    (first, next) -> new Stop(first.age, yaw == null ? first.yaw : yaw));
        }
    }

    void tick() {
        stopping.entrySet().removeIf(entry -> finish(entry.getKey(), entry.getValue()));
    }

    /** Returns false while the mob has yet to have its tick. */
    private static boolean finish(Mob mob, Stop stop) {
        if (mob.isValid() && mob.getTicksLived() == stop.age) {
            return false;
        }
        mob.setAware(false);
        face(mob, stop.yaw);
        return true;
    }

    private static void face(LivingEntity mob, @Nullable Float yaw) {
        if (yaw != null) {
            mob.setRotation(yaw, 0);
        }
    }
}
