package dev.cinderdeep.hooks;

import static dev.cinderdeep.hooks.Reflection.get;
import static dev.cinderdeep.hooks.Reflection.method;

import dev.cinderdeep.server.CallGuard;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** MythicMobs 5, by reflection. When it is missing, disabled or has changed shape, every answer is "nothing". */
public final class MythicMobs {
    private static final String PACKAGE = "io.lumine.mythic.";

    private final Plugin plugin;
    private final CallGuard guard;

    private interface Call<T> {
        Optional<T> on(ClassLoader mythic) throws ReflectiveOperationException;
    }

    private interface Question<T> {
        @Nullable T of(Object activeMob) throws ReflectiveOperationException;
    }

    public MythicMobs(Plugin plugin) {
        this.plugin = plugin;
        this.guard = new CallGuard(plugin.getLogger(), "MythicMobs");
    }

    public boolean isPresent() {
        return classLoader() != null;
    }

    public boolean hasType(String name) {
        return attempt("getMythicMob", mythic -> type(mythic, name)).isPresent();
    }

    public Optional<Entity> spawn(String name, Location at, int level) {
        return attempt("spawn", mythic -> {
            Object type = type(mythic, name).orElseThrow();
            Object place = load(mythic, "bukkit.BukkitAdapter").getMethod("adapt", Location.class).invoke(null, at);
            Object active = load(mythic, "api.mobs.MythicMob")
                    .getMethod("spawn", load(mythic, "api.adapters.AbstractLocation"), double.class)
                    .invoke(type, place, (double) level);
            return active == null
                    ? Optional.empty()
                    : Optional.of((Entity) get(get(active, "getEntity"), "getBukkitEntity"));
        });
    }

    /** Empty for a vanilla mob, and for any mob during its spawn event. */
    public Optional<String> typeOf(UUID mob) {
        return ask(mob, "getType", active -> (String) get(get(active, "getType"), "getInternalName"));
    }

    public Optional<Double> levelOf(UUID mob) {
        return ask(mob, "getLevel", active -> ((Number) get(active, "getLevel")).doubleValue());
    }

    public boolean isUsingSkill(UUID mob) {
        return ask(mob, "isUsingDamageSkill", active -> (Boolean) get(active, "isUsingDamageSkill")).orElse(false);
    }

    /** MythicMobs applies the mob's options again, so it is told only of a change. */
    public void setLevel(Entity mob, double level) {
        if (levelOf(mob.getUniqueId()).filter(present -> Math.max(1, present) != Math.max(1, level)).isEmpty()) {
            return;
        }
        Entity seat = mob.getVehicle();
        ask(mob.getUniqueId(), "setLevel", active -> method(active, "setLevel", double.class).invoke(active, level));
        // It has spawned another of what it calls a rider, and seated the mob on that.
        Entity second = mob.getVehicle();
        if (second != null && !second.equals(seat)) {
            mob.leaveVehicle();
            second.remove();
            if (seat != null) {
                seat.addPassenger(mob);
            }
        }
    }

    /** Not despawn(), whose event runs skills that may summon more. */
    public void remove(UUID mob) {
        ask(mob, "remove", active -> method(active, "remove").invoke(active));
    }

    private <T> Optional<T> ask(UUID mob, String what, Question<T> question) {
        return attempt(what, mythic -> {
            Optional<Object> active = find(mythic, "getActiveMob", UUID.class, mob);
            return active.isEmpty() ? Optional.empty() : Optional.ofNullable(question.of(active.get()));
        });
    }

    private static Optional<Object> type(ClassLoader mythic, String name) throws ReflectiveOperationException {
        return find(mythic, "getMythicMob", String.class, name);
    }

    private static <K> Optional<Object> find(ClassLoader mythic, String name, Class<K> keyType, K key)
            throws ReflectiveOperationException {
        Object manager = get(load(mythic, "bukkit.MythicBukkit").getMethod("inst").invoke(null), "getMobManager");
        Optional<?> found = (Optional<?>) method(manager, name, keyType).invoke(manager, key);
        return found.map(Object.class::cast);
    }

    private static Class<?> load(ClassLoader mythic, String name) throws ClassNotFoundException {
        return Class.forName(PACKAGE + name, true, mythic);
    }

    private <T> Optional<T> attempt(String what, Call<T> call) {
        ClassLoader mythic = classLoader();
        return mythic == null ? Optional.empty() : guard.attempt(what, () -> call.on(mythic).orElse(null));
    }

    private @Nullable ClassLoader classLoader() {
        Plugin mythic = plugin.getServer().getPluginManager().getPlugin("MythicMobs");
        return mythic != null && mythic.isEnabled() ? mythic.getClass().getClassLoader() : null;
    }
}
