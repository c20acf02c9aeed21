package dev.cinderdeep.hooks;

import dev.cinderdeep.api.Cinderdeep;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.service.ApiCalls;
import dev.cinderdeep.service.ApiService;
import dev.cinderdeep.service.ItemProviders;
import dev.cinderdeep.service.PublishedState;
import org.bukkit.Server;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;

/** Our dealings with other plugins. */
public record Integrations(ApiCalls calls, PublishedState published, ItemProviders providers,
        PlaceholderApi placeholderApi, Vault vault) {

    public static Integrations of(JavaPlugin plugin, Events events) {
        PublishedState published = new PublishedState();
        return new Integrations(new ApiCalls(), published, new ItemProviders(plugin),
                new PlaceholderApi(plugin, events, published), new Vault(plugin));
    }

    /** Only once the core runs, as no call would end without it. */
    public void open(Plugin plugin) {
        Server server = plugin.getServer();
        server.getPluginManager().registerEvents(providers, plugin);
        server.getPluginManager().registerEvents(placeholderApi, plugin);
        server.getServicesManager().register(Cinderdeep.class, new ApiService(calls, published, providers), plugin,
                ServicePriority.Normal);
        placeholderApi.offerOurs();
    }

    public void close() {
        placeholderApi.withdrawOurs();
        published.clear();
        calls.close();
    }
}
