package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Effect.Look;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.server.Health;
import java.util.Objects;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.jspecify.annotations.Nullable;

/** Puts a level's look on a mob and takes it off. It goes by the mob's marker alone, so it needs no core. */
public record MobLooks(MythicMobs mythic) {
    static final Look PLAIN = new Look(1, null, null, false, 1, false);

    /** Replaces any earlier look. */
    Event.Vitals put(LivingEntity mob, Look look) {
        LookTag before = LookTag.of(mob);
        // Before the MythicMobs level, which fills the mob's health.
        double share = Health.share(mob);
        LookTag after = new LookTag(glow(mob, before, look.glow()), level(mob, before, look.mythicLevel()),
                label(mob, before, look.label()));
        if (after.equals(LookTag.BLANK) && look.health() == 1) {
            LookTag.remove(mob);
        } else {
            after.putOn(mob);
        }
        return Health.multiply(mob, look.health(), share);
    }

    void takeOff(Entity entity) {
        if (entity instanceof LivingEntity mob && LookTag.isOn(mob)) {
            put(mob, PLAIN);
        }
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

    /** For a mob whose name no one is going to put back. */
    static void forgetCoveredLabel(Entity mob) {
        LookTag marker = LookTag.of(mob);
        if (marker.label() != null && !marker.isNameOf(mob)) {
            new LookTag(marker.glow(), marker.ownLevel(), null).putOn(mob);
        }
    }

    static void hideLabel(Entity mob) {
        if (LookTag.of(mob).isNameOf(mob)) {
            mob.setCustomName(null);
        }
    }

    /** The server copies a mob's name to whatever it turns into. */
    static void disinherit(Entity parent, Entity child) {
        LookTag marker = LookTag.of(parent);
        if (marker.isNameOf(child)) {
            child.setCustomName(null);
        }
        if (marker.glow()) {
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

    /** Returns whether the glow is ours now. */
    private static boolean glow(LivingEntity mob, LookTag before, boolean wanted) {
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

    /** Returns our label. While the mob has another's name, that is the last one, as a health bar will put it back. */
    private static @Nullable String label(LivingEntity mob, LookTag before, @Nullable String wanted) {
        String name = mob.getCustomName();
        if (name != null && !name.equals(before.label())) {
            return before.label();
        }
        if (!Objects.equals(name, wanted)) {
            mob.setCustomName(wanted);
        }
        return mob.getCustomName();
    }
}
