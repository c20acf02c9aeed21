package dev.cinderdeep.hooks;

import dev.cinderdeep.service.PublishedState;
import java.util.function.BooleanSupplier;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.OfflinePlayer;
import org.jspecify.annotations.Nullable;

/** Our placeholders. This class can't be loaded without PlaceholderAPI, which asks it from any thread. */
final class Expansion extends PlaceholderExpansion {
    private final PublishedState published;
    private final String version;

    private Expansion(PublishedState published, String version) {
        this.published = published;
        this.version = version;
    }

    /** Returns the way to unregister, as a type that needs no PlaceholderAPI, or null if it was turned down. */
    static @Nullable BooleanSupplier install(PublishedState published, String version) {
        Expansion expansion = new Expansion(published, version);
        return expansion.register() ? expansion::unregister : null;
    }

    @Override
    public String getIdentifier() {
        return "cinderdeep";
    }

    @Override
    public String getAuthor() {
        return "Cinderdeep";
    }

    @Override
    public String getVersion() {
        return version;
    }

    /** Or else /papi reload would drop it for good. */
    @Override
    public boolean persist() {
        return true;
    }

    @Override
    public @Nullable String onRequest(@Nullable OfflinePlayer player, String name) {
        return published.value(player == null ? null : player.getUniqueId(), name);
    }
}
