package dev.cinderdeep.sandbox.world;

import dev.cinderdeep.sandbox.Registries;
import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.engine.NotActedOut;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.kyori.adventure.key.Key;
import net.minestom.server.MinecraftServer;
import org.bukkit.NamespacedKey;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.world.WorldUnloadEvent;
import org.jspecify.annotations.Nullable;

/** The loaded worlds. Only the main one loads by itself: any other waits for a plugin to ask for it. */
public final class Worlds {
    private final SandboxServer server;
    private final Map<String, SandboxWorld> loaded = new LinkedHashMap<>();
    private final BackgroundLoads backgroundLoads = new BackgroundLoads();
    private boolean mobsFrozen;
    private boolean hungerFrozen;

    public Worlds(SandboxServer server) {
        this.server = server;
    }

    public void loadMain() {
        SandboxWorld main = open(server.settings().levelName(), Key.key("overworld"), FlatLayers.CLASSIC);
        main.setDifficulty(server.settings().difficulty());
    }

    public SandboxWorld main() {
        return loaded.values().iterator().next();
    }

    public List<SandboxWorld> all() {
        return List.copyOf(loaded.values());
    }

    public @Nullable SandboxWorld find(String name) {
        return loaded.get(name.toLowerCase(Locale.ROOT));
    }

    public SandboxWorld create(WorldCreator creator) {
        server.mainThread().require("world creation");
        SandboxWorld existing = find(creator.name());
        if (existing != null) {
            return existing;
        }
        // From 26.1 on, a world's name must agree with its key.
        Key dimension = Registries.key(() -> NamespacedKey.minecraft(creator.name()));
        if (creator.type() != WorldType.FLAT) {
            throw new NotActedOut("worlds that aren't flat");
        }
        if (creator.generator() != null) {
            // The declarations give a generator no way to place a block.
            return open(creator.name(), dimension, List.of());
        }
        // Up to 1.21.11, a datapack's overworld wins over the world's type.
        return open(creator.name(), dimension, server.settings().hasTerrainPack() ? FlatLayers.TERRAIN
            : FlatLayers.parse(creator.generatorSettings(), server.getLogger()));
    }

    public boolean unload(SandboxWorld world, boolean save) {
        if (world == main() || !loaded.containsValue(world) || world.players().findAny().isPresent()
            || !server.events().allows(new WorldUnloadEvent(world))) {
            return false;
        }
        if (save) {
            world.save();
        }
        world.entities().all().forEach(entity -> entity.remove(EntityRemoveEvent.Cause.UNLOAD));
        MinecraftServer.getInstanceManager().unregisterInstance(world.chunks().instance());
        return loaded.values().remove(world);
    }

    public BackgroundLoads backgroundLoads() {
        return backgroundLoads;
    }

    public boolean areMobsFrozen() {
        return mobsFrozen;
    }

    public boolean isHungerFrozen() {
        return hungerFrozen;
    }

    /** For tests that measure health: players then neither tire nor heal by their food. */
    public void freezeHunger(boolean frozen) {
        hungerFrozen = frozen;
    }

    /** For tests: frozen mobs decide nothing, but still fall, burn, die and despawn. */
    public void freezeMobs(boolean frozen) {
        mobsFrozen = frozen;
    }

    private SandboxWorld open(String name, Key dimension, List<net.minestom.server.instance.block.Block> layers) {
        SandboxWorld world = new SandboxWorld(server, name, dimension, layers);
        loaded.put(name.toLowerCase(Locale.ROOT), world);
        return world;
    }
}
