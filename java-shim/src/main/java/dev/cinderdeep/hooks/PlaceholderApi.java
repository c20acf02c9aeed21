package dev.cinderdeep.hooks;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.server.CallGuard;
import dev.cinderdeep.service.PublishedState;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import me.clip.placeholderapi.PlaceholderAPI;
import org.bukkit.OfflinePlayer;
import org.bukkit.Server;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.event.server.PluginEnableEvent;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** Offers our placeholders to PlaceholderAPI whenever it is enabled, and reads other plugins' through it. */
public final class PlaceholderApi implements Listener {
    private static final String NAME = "PlaceholderAPI";

    private final Server server;
    private final Events events;
    private final PublishedState published;
    private final String version;
    private final CallGuard guard;
    private @Nullable BooleanSupplier unregister;

    public PlaceholderApi(JavaPlugin plugin, Events events, PublishedState published) {
        this.events = events;
        this.server = plugin.getServer();
        this.published = published;
        this.version = plugin.getDescription().getVersion();
        this.guard = new CallGuard(plugin.getLogger(), NAME);
    }

    public void offerOurs() {
        if (isPresent()) {
            unregister = guard.attempt("register", () -> Expansion.install(published, version)).orElse(null);
            events.add(new Event.PlaceholdersOffered());
        }
    }

    public void withdrawOurs() {
        BooleanSupplier registered = unregister;
        unregister = null;
        if (registered != null) {
            guard.attempt("unregister", registered::getAsBoolean);
        }
    }

    @EventHandler
    public void onEnable(PluginEnableEvent event) {
        if (event.getPlugin().getName().equals(NAME)) {
            offerOurs();
        }
    }

    /** It still works during this event, and no longer afterwards. */
    @EventHandler
    public void onDisable(PluginDisableEvent event) {
        if (event.getPlugin().getName().equals(NAME)) {
            withdrawOurs();
        }
    }

    /** Of one placeholder, with its percent signs. Empty when no plugin knows it, which leaves it as it was. */
    public Optional<String> valueOf(OfflinePlayer player, String placeholder) {
        if (!isPresent()) {
            return Optional.empty();
        }
        String expansion = placeholder.split("_", 2)[0];
        return guard.attempt(expansion + "_...%",
                () -> PlaceholderAPI.setPlaceholders(player, placeholder))
                .filter(value -> !value.equalsIgnoreCase(placeholder));
    }

    private boolean isPresent() {
        return server.getPluginManager().isPluginEnabled(NAME);
    }
}
