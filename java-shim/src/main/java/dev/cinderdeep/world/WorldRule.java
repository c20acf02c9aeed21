package dev.cinderdeep.world;

import java.util.Optional;
import org.bukkit.GameRule;
import org.bukkit.World;
import org.jspecify.annotations.Nullable;

/** The dungeon world's game rules, by their names from 1.21.11 on. The listeners enforce those that matter as well. */
public enum WorldRule {
    KEEP_INVENTORY(true, "KEEP_INVENTORY"),
    IMMEDIATE_RESPAWN(true, "DO_IMMEDIATE_RESPAWN"),
    ADVANCE_TIME(false, "DO_DAYLIGHT_CYCLE"),
    ADVANCE_WEATHER(false, "DO_WEATHER_CYCLE"),
    SPAWN_MOBS(false, "DO_MOB_SPAWNING"),
    FIRE_SPREAD_RADIUS_AROUND_PLAYER(false, "DO_FIRE_TICK"),
    MOB_GRIEFING(false, "MOB_GRIEFING"),
    RANDOM_TICK_SPEED(false, "RANDOM_TICK_SPEED");

    private final boolean on;
    private final String oldName;

    WorldRule(boolean on, String oldName) {
        this.on = on;
        this.oldName = oldName;
    }

    void set(World world) {
        find().ifPresent(rule -> set(world, rule));
    }

    /** False too if this server has no such rule. */
    public boolean holdsIn(World world) {
        return find().map(world::getGameRuleValue).filter(value -> value.equals(wantedLike(value))).isPresent();
    }

    /** It calls no method of the rule, as GameRule is a class on Paper and has become an interface on Spigot. */
    @SuppressWarnings("unchecked")
    private <T> void set(World world, GameRule<T> rule) {
        world.setGameRule(rule, (T) wantedLike(world.getGameRuleValue(rule)));
    }

    /** Those that are numbers are off at 0. */
    private Object wantedLike(@Nullable Object value) {
        return value instanceof Integer ? (Object) 0 : (Object) on;
    }

    /** Paper has the new constants in a class of their own, and Spigot has dropped the old ones. */
    private Optional<GameRule<?>> find() {
        return constant("GameRules", name()).or(() -> constant("GameRule", name()))
                .or(() -> constant("GameRule", oldName));
    }

    private static Optional<GameRule<?>> constant(String owner, String name) {
        try {
            return Optional.of((GameRule<?>) Class.forName("org.bukkit." + owner).getField(name).get(null));
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }
}
