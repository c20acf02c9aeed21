package org.example.guild;

import dev.cinderdeep.api.Cinderdeep;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.plugin.java.JavaPlugin;

/** Makes each call of the API from a command, and logs what comes of it. */
public final class Guild extends JavaPlugin {
    private final Watcher watcher = new Watcher(this);

    @Override
    public void onEnable() {
        Cinderdeep api = getServer().getServicesManager().load(Cinderdeep.class);
        if (api == null) {
            getLogger().info("Cinderdeep is out of order");
            return;
        }
        getServer().getPluginManager().registerEvents(watcher, this);
        getCommand("guild").setExecutor((sender, command, label, words) -> words.length > 1 && run(api, words));
    }

    private boolean run(Cinderdeep api, String[] words) {
        switch (words[0]) {
            case "start" -> report("start",
                api.startRun(UUID.fromString(words[1]), words[2], words.length > 3 ? words[3] : null));
            case "run" -> getLogger().info("run: " + api.runOf(UUID.fromString(words[1])));
            case "level" -> getLogger().info("level: " + api.mobLevel(UUID.fromString(words[1])));
            case "rule" -> watcher.ruling = words[1];
            case "stats" -> report("stats", api.statistics(UUID.fromString(words[1])));
            case "crystals" -> changeCrystals(api, words);
            case "provide" -> provide(api, words[1], words[2].equals("works"));
            case "disable" ->
                getServer().getPluginManager().disablePlugin(getServer().getPluginManager().getPlugin(words[1]));
            case "veto" -> watcher.veto = Boolean.parseBoolean(words[1]);
            case "on" -> watcher.plans.put(words[1], String.join(" ", List.of(words).subList(2, words.length)));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void changeCrystals(Cinderdeep api, String[] words) {
        Runnable change =
            () -> report("crystals", api.changeCrystals(UUID.fromString(words[1]), Long.parseLong(words[2])));
        if (words.length == 3) {
            change.run();
            return;
        }
        for (int thread = Integer.parseInt(words[3]); thread > 0; thread--) {
            getServer().getScheduler().runTaskAsynchronously(this, change);
        }
    }

    /** Hands out the same stack of five each time, as a careless plugin would. */
    private void provide(Cinderdeep api, String name, boolean works) {
        ItemStack badges = new ItemStack(Material.EMERALD, 5);
        ItemMeta meta = badges.getItemMeta();
        meta.setDisplayName("Badge");
        badges.setItemMeta(meta);
        try {
            api.provideItems(this, name, id -> {
                if (!works) {
                    throw new IllegalStateException("The forge is cold");
                }
                return id.equals("badge") ? badges : null;
            });
        } catch (IllegalArgumentException refusal) {
            getLogger().info(refusal.getMessage());
        }
    }

    private void report(String call, CompletableFuture<?> answer) {
        answer.whenComplete((value, failure) ->
            getLogger().info(call + (failure == null ? " gave " + value : " failed: " + failure)));
    }
}
