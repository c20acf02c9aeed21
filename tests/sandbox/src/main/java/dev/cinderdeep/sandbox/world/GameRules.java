package dev.cinderdeep.sandbox.world;

import java.util.Set;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.GameRule;

/** A world's game rules. Those about fire, weather, random ticks and natural spawns govern nothing here. */
public final class GameRules {
    private static final Set<GameRule<?>> OFF_BY_DEFAULT =
        Set.of(GameRule.KEEP_INVENTORY, GameRule.DO_IMMEDIATE_RESPAWN);
    private static final int DEFAULT_RANDOM_TICK_SPEED = 3;

    private CompoundBinaryTag values;

    GameRules(CompoundBinaryTag saved) {
        values = saved;
    }

    public boolean isOn(GameRule<Boolean> rule) {
        return get(rule);
    }

    <T> T get(GameRule<T> rule) {
        if (rule.getType() == Integer.class) {
            return rule.getType().cast(values.getInt(rule.getName(), DEFAULT_RANDOM_TICK_SPEED));
        }
        return rule.getType().cast(values.getInt(rule.getName(), OFF_BY_DEFAULT.contains(rule) ? 0 : 1) != 0);
    }

    <T> void set(GameRule<T> rule, T value) {
        values = values.putInt(rule.getName(), value instanceof Integer number ? number : (Boolean) value ? 1 : 0);
    }

    CompoundBinaryTag save() {
        return values;
    }
}
