package dev.cinderdeep.sandbox.world;

import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.instance.Instance;

/** A world's clock and weather. The weather changes only when it is set. */
final class Sky {
    private static final long DAY_TICKS = 24_000;

    private final Instance clock;
    private boolean storm;
    private boolean thunder;
    private boolean locked;

    /** @param clock the world's own instance, or the main world's where all share its clock */
    Sky(Instance clock, CompoundBinaryTag saved) {
        this.clock = clock;
        storm = saved.getBoolean("storm");
        thunder = saved.getBoolean("thunder");
    }

    long fullTime() {
        return clock.getTime();
    }

    long time() {
        return Math.floorMod(fullTime(), DAY_TICKS);
    }

    /** It only ever goes forward. */
    void setTime(long time) {
        if (!locked) {
            clock.setTime(fullTime() + Math.floorMod(time - fullTime(), DAY_TICKS));
        }
    }

    void lockAtNoon() {
        setTime(DAY_TICKS / 4);
        storm = false;
        thunder = false;
        locked = true;
    }

    /** Rain alone doesn't darken the day enough. */
    boolean isBright() {
        return !(storm && thunder) && (time() < 12_542 || time() >= 23_460);
    }

    boolean hasStorm() {
        return storm;
    }

    void setStorm(boolean wanted) {
        storm = wanted && !locked;
    }

    boolean isThundering() {
        return thunder;
    }

    void setThundering(boolean wanted) {
        thunder = wanted && !locked;
    }

    CompoundBinaryTag save() {
        return CompoundBinaryTag.empty().putLong("time", fullTime()).putBoolean("storm", storm)
            .putBoolean("thunder", thunder);
    }
}
