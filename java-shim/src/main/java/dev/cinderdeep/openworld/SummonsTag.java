package dev.cinderdeep.openworld;

import org.bukkit.entity.Entity;

/** Marks the summons of an elite, which are never saved and have no level. */
public final class SummonsTag {
    private static final String TAG = "cinderdeep.summon";

    private SummonsTag() {
    }

    public static void put(Entity mob) {
        mob.addScoreboardTag(TAG);
    }

    public static boolean isOn(Entity entity) {
        return !entity.isPersistent() && entity.getScoreboardTags().contains(TAG);
    }
}
