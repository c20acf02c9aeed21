package dev.cinderdeep.hooks;

import static dev.cinderdeep.hooks.Reflection.get;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.server.CallGuard;
import java.lang.reflect.Method;
import java.util.List;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** WorldGuard 7's regions, by reflection. When it is missing, disabled or has changed shape, there are none. */
public final class WorldGuard {
    private final Plugin plugin;
    private final CallGuard guard;
    private @Nullable Calls calls;

    /** Looked up once, as each mob asks. */
    private record Calls(Plugin owner, Object container, Method adapt, Method managerOf, Method at, Method idsAt) {
        static Calls of(Plugin owner) throws ReflectiveOperationException {
            Object instance = load(owner, "worldguard.WorldGuard").getMethod("getInstance").invoke(null);
            Object container = get(get(instance, "getPlatform"), "getRegionContainer");
            Class<?> vector = load(owner, "worldedit.math.BlockVector3");
            return new Calls(owner, container,
                    load(owner, "worldedit.bukkit.BukkitAdapter").getMethod("adapt", World.class),
                    Reflection.method(container, "get", load(owner, "worldedit.world.World")),
                    vector.getMethod("at", int.class, int.class, int.class),
                    load(owner, "worldguard.protection.managers.RegionManager")
                            .getMethod("getApplicableRegionsIDs", vector));
        }

        private static Class<?> load(Plugin owner, String name) throws ClassNotFoundException {
            return Class.forName("com.sk89q." + name, true, owner.getClass().getClassLoader());
        }

        List<String> regionsAt(World world, Effect.Pos pos) throws ReflectiveOperationException {
            // A world has no manager while its regions are switched off.
            Object manager = managerOf.invoke(container, adapt.invoke(null, world));
            return manager == null ? List.of()
                    : ((List<?>) idsAt.invoke(manager, at.invoke(null, pos.x(), pos.y(), pos.z()))).stream()
                            .map(String.class::cast).sorted().toList();
        }
    }

    public WorldGuard(Plugin plugin) {
        this.plugin = plugin;
        this.guard = new CallGuard(plugin.getLogger(), "WorldGuard");
    }

    public boolean isPresent() {
        return find() != null;
    }

    public List<String> regionsAt(World world, Effect.Pos pos) {
        Plugin owner = find();
        return owner == null ? List.of()
                : guard.attempt("regions", () -> callsOf(owner).regionsAt(world, pos)).orElse(List.of());
    }

    private Calls callsOf(Plugin owner) throws ReflectiveOperationException {
        if (calls == null || calls.owner != owner) {
            calls = Calls.of(owner);
        }
        return calls;
    }

    private @Nullable Plugin find() {
        Plugin found = plugin.getServer().getPluginManager().getPlugin("WorldGuard");
        return found != null && found.isEnabled() ? found : null;
    }
}
