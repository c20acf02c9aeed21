// Generated. Don't edit this file: change the Rust type, then run
// UPDATE_JAVA=1 cargo test -p cinderdeep-base --test java_records
package dev.cinderdeep.bridge;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Generated from rust/base/src/wire/elite.rs, which has the documentation. */
public sealed interface EliteAct {
    record Fighter(UUID id, Part part, Point feet, double yaw, double width, double health) { }

    enum Part { PLAYER, MOB, SUMMON }

    record Point(double x, double y, double z) { }

    record Survey(String world, Effect.Pos at, double reach, int most, boolean mobs) implements EliteAct { }

    record Draw(String particle, @Nullable Integer color, Effect.Pos origin, List<Integer> offsets,
            boolean onGround) implements EliteAct { }

    record Sparkle(UUID target, String particle, int count) implements EliteAct { }

    record Strike(long request, UUID target, double amount, @Nullable Point from) implements EliteAct { }

    record Launch(UUID target, Point velocity) implements EliteAct { }

    record Heal(UUID target, double share, double amount) implements EliteAct { }

    record AddPotion(UUID player, Effect.Potion potion, long ticks) implements EliteAct { }

    record Blink(List<Point> places, Point faces) implements EliteAct { }

    record Summon(Effect.Creature creature, Point near) implements EliteAct { }

    record End() implements EliteAct { }
}
