package dev.cinderdeep;

import java.util.Objects;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** The plugin. Each enabling builds all of its parts anew. */
public final class CinderdeepPlugin extends JavaPlugin {
    private @Nullable Wiring wiring;

    @Override
    public void onEnable() {
        wiring = new Wiring(this);
        wiring.start(Objects.requireNonNull(getCommand("cinderdeep")));
    }

    @Override
    public void onDisable() {
        if (wiring != null) {
            wiring.stop();
            wiring = null;
        }
    }
}
