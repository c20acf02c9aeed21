package dev.cinderdeep.sandbox.player;

import org.bukkit.entity.HumanEntity;

/** Bukkit's view of a player's {@link Food}. */
public interface Eater extends HumanEntity {
    PlayerBody body();

    @Override
    default int getFoodLevel() {
        return body().hunger().level();
    }

    @Override
    default void setFoodLevel(int level) {
        body().setHunger(new Food(level, getSaturation(), getExhaustion()));
    }

    @Override
    default float getSaturation() {
        return body().hunger().saturation();
    }

    @Override
    default void setSaturation(float saturation) {
        body().setHunger(new Food(getFoodLevel(), saturation, getExhaustion()));
    }

    @Override
    default float getExhaustion() {
        return body().hunger().exhaustion();
    }

    @Override
    default void setExhaustion(float exhaustion) {
        body().setHunger(new Food(getFoodLevel(), getSaturation(), exhaustion));
    }
}
