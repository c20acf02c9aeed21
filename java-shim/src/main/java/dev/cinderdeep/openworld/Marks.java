package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.server.Health;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.jspecify.annotations.Nullable;

/**
 * The two parts of a look that are saved with a mob: the outline and the MythicMobs level. Taking them off goes by the
 * mob's tag alone, so it needs no core.
 */
final class Marks {
    private final MythicMobs mythic;
    /** Those that we have marked since they loaded. */
    private final Set<UUID> marked = new HashSet<>();

    Marks(MythicMobs mythic) {
        this.mythic = mythic;
    }

    boolean areInUse() {
        return !marked.isEmpty();
    }

    /** Replaces any earlier marks, and keeps the mob's share of health. */
    void put(LivingEntity mob, boolean outline, @Nullable Integer mythicLevel) {
        if (!outline && mythicLevel == null && !LookTag.isOn(mob)) {
            return;
        }
        LookTag before = LookTag.of(mob);
        // Before the MythicMobs level, which fills the mob's health.
        double share = Health.share(mob);
        LookTag after = new LookTag(outline(mob, before, outline), level(mob, before, mythicLevel), null);
        if (after.equals(LookTag.BLANK)) {
            LookTag.remove(mob);
            marked.remove(mob.getUniqueId());
        } else {
            after.putOn(mob);
            marked.add(mob.getUniqueId());
        }
        // Earlier versions also saved a name and a health modifier.
        if (before.isNameOf(mob)) {
            mob.setCustomName(null);
        }
        Health.multiply(mob, 1, share);
    }

    void takeOff(Entity entity) {
        if (entity instanceof LivingEntity mob) {
            put(mob, false, null);
        }
    }

    /** Doesn't read the mob's data, which would be too slow for a crowd. Returns whether it had any marks. */
    boolean takeOffOurs(Entity entity) {
        boolean isMarked = marked.contains(entity.getUniqueId());
        if (isMarked) {
            takeOff(entity);
        }
        return isMarked;
    }

    void forget(UUID mob) {
        marked.remove(mob);
    }

    /**
     * For a mob that has just loaded, which MythicMobs may not know yet. Returns whether its own level is still to be
     * given back, by {@link #takeOff}.
     */
    boolean takeOffEarly(Entity entity) {
        Double ownLevel = LookTag.of(entity).ownLevel();
        takeOff(entity);
        boolean owed = ownLevel != null && mythic.levelOf(entity.getUniqueId()).isEmpty();
        if (owed) {
            new LookTag(false, ownLevel, null).putOn(entity);
        }
        return owed;
    }

    /** The server may copy a mob's outline to whatever it turns into. */
    static void disinherit(Entity parent, Entity child) {
        if (LookTag.of(parent).glow()) {
            child.setGlowing(false);
        }
    }

    Event.@Nullable MythicType mythicType(LivingEntity mob) {
        return mythic.typeOf(mob.getUniqueId()).map(name -> {
            double own = Objects.requireNonNullElseGet(LookTag.of(mob).ownLevel(),
                    () -> mythic.levelOf(mob.getUniqueId()).orElse(1.0));
            return new Event.MythicType(name, (int) own);
        }).orElse(null);
    }

    /** Returns whether the outline is ours now. */
    private static boolean outline(LivingEntity mob, LookTag before, boolean wanted) {
        boolean ours = wanted && (before.glow() || !mob.isGlowing());
        if (ours || before.glow()) {
            mob.setGlowing(ours);
        }
        return ours;
    }

    /** Returns the level to give back later, if it has another now. */
    private @Nullable Double level(LivingEntity mob, LookTag before, @Nullable Integer wanted) {
        Double present = wanted == null && before.ownLevel() == null
                ? null : mythic.levelOf(mob.getUniqueId()).orElse(null);
        if (present == null) {
            return null;
        }
        double own = Objects.requireNonNullElse(before.ownLevel(), present);
        double level = wanted == null ? own : wanted;
        if (level != present) {
            mythic.setLevel(mob, level);
        }
        return level == own ? null : own;
    }
}
