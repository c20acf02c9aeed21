package dev.cinderdeep.openworld;

import dev.cinderdeep.server.Keys;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Entity;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/**
 * What on a mob is ours. It is saved with the mob, so the two agree after a crash.
 *
 * @param ownLevel its MythicMobs level before we changed it
 * @param label the name that an earlier version gave it
 */
record LookTag(boolean glow, @Nullable Double ownLevel, @Nullable String label) {
    static final LookTag BLANK = new LookTag(false, null, null);

    private static final NamespacedKey KEY = Keys.ours("level");
    private static final Pattern SAVED =
            Pattern.compile("(true|false);(-?\\d+\\.\\d+(?:E-?\\d+)?)?;(.+)?", Pattern.DOTALL);

    static boolean isOn(Entity mob) {
        return mob.getPersistentDataContainer().has(KEY, PersistentDataType.STRING);
    }

    /** Blank if there is none, or it can't be read. */
    static LookTag of(Entity mob) {
        String text = isOn(mob) ? mob.getPersistentDataContainer().get(KEY, PersistentDataType.STRING) : null;
        Matcher saved = text == null ? null : SAVED.matcher(text);
        if (saved == null || !saved.matches()) {
            return BLANK;
        }
        return new LookTag(Boolean.parseBoolean(saved.group(1)),
                saved.group(2) == null ? null : Double.valueOf(saved.group(2)), saved.group(3));
    }

    static void remove(Entity mob) {
        mob.getPersistentDataContainer().remove(KEY);
    }

    void putOn(Entity mob) {
        mob.getPersistentDataContainer().set(KEY, PersistentDataType.STRING,
                glow + ";" + Objects.toString(ownLevel, "") + ";" + Objects.toString(label, ""));
    }

    boolean isNameOf(Entity mob) {
        return label != null && label.equals(mob.getCustomName());
    }
}
