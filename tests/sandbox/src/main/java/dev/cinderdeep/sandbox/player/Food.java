package dev.cinderdeep.sandbox.player;

import net.kyori.adventure.nbt.CompoundBinaryTag;

/** A player's hunger. A respawn makes it new. */
record Food(int level, float saturation, float exhaustion) {
    static final Food FRESH = new Food(20, 5, 0);

    static Food read(CompoundBinaryTag save) {
        return new Food(save.getInt("food"), save.getFloat("saturation"), save.getFloat("exhaustion"));
    }

    void write(CompoundBinaryTag.Builder save) {
        save.putInt("food", level).putFloat("saturation", saturation).putFloat("exhaustion", exhaustion);
    }
}
