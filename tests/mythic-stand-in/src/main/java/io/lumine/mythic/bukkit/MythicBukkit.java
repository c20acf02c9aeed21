package io.lumine.mythic.bukkit;

import static java.util.Objects.requireNonNull;

import io.lumine.mythic.api.mobs.MobManager;
import io.lumine.mythic.core.mobs.MobExecutor;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** A stand-in for tests, with the shape and quirks of MythicMobs 5. It is not MythicMobs. */
public final class MythicBukkit extends JavaPlugin {
    private static @Nullable MythicBukkit instance;

    private final MobExecutor mobs = new MobExecutor();

    public static MythicBukkit inst() {
        return requireNonNull(instance);
    }

    public MobManager getMobManager() {
        return mobs;
    }

    @Override
    public void onEnable() {
        instance = this;
        getServer().getPluginManager().registerEvents(mobs, this);
        requireNonNull(getCommand("mythicmobs")).setExecutor(new StandInCommand(mobs));
    }
}
