package dev.cinderdeep.apply;

import dev.cinderdeep.api.Cinderdeep;
import dev.cinderdeep.hooks.PlaceholderApi;
import dev.cinderdeep.hooks.Vault;
import dev.cinderdeep.service.Calls;
import dev.cinderdeep.service.ItemProviders;
import dev.cinderdeep.service.Published;
import dev.cinderdeep.service.Service;
import org.bukkit.Server;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;

/** Our dealings with other plugins. */
public record Neighbours(Calls calls, Published published, ItemProviders providers, PlaceholderApi placeholderApi,
        Vault vault) {

    static Neighbours of(JavaPlugin plugin) {
        Published published = new Published();
        return new Neighbours(new Calls(), published, new ItemProviders(plugin), new PlaceholderApi(plugin, published),
                new Vault(plugin));
    }

    /** Only once the core runs, as no call would end without it. */
    public void open(Plugin plugin) {
        Server server = plugin.getServer();
        server.getPluginManager().registerEvents(providers, plugin);
        server.getPluginManager().registerEvents(placeholderApi, plugin);
        server.getServicesManager().register(Cinderdeep.class, new Service(calls, published, providers), plugin,
                ServicePriority.Normal);
        placeholderApi.offerOurs();
    }

    public void close() {
        placeholderApi.withdrawOurs();
        published.clear();
        calls.close();
    }
}
