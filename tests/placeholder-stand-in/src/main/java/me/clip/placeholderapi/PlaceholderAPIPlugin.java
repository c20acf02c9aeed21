package me.clip.placeholderapi;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.command.CommandSender;
import org.bukkit.plugin.java.JavaPlugin;

/** With a file named "broken" in its folder it is enabled but never set up, and every call throws. */
public final class PlaceholderAPIPlugin extends JavaPlugin {
    private static volatile PlaceholderAPIPlugin instance;

    private final Map<String, PlaceholderExpansion> expansions = new ConcurrentHashMap<>();
    private final TestExpansion test = new TestExpansion();

    /** Null once it is disabled. */
    public static PlaceholderAPIPlugin getInstance() {
        return instance;
    }

    /** The stand-in's own. */
    public Map<String, PlaceholderExpansion> expansions() {
        return expansions;
    }

    @Override
    public void onEnable() {
        if (!new File(getDataFolder(), "broken").exists()) {
            instance = this;
            test.register();
            getCommand("papi").setExecutor((sender, command, label, words) -> run(sender, List.of(words)));
        }
    }

    @Override
    public void onDisable() {
        instance = null;
    }

    private boolean run(CommandSender sender, List<String> words) {
        switch (words.isEmpty() ? "" : words.getFirst()) {
            case "set" -> test.values.put(words.get(1), String.join(" ", words.subList(2, words.size())));
            case "list" -> expansions.forEach((id, expansion) -> sender.sendMessage(id + " " + expansion.getVersion()));
            case "reload" -> expansions.values().removeIf(expansion -> !expansion.persist());
            default -> {
                return false;
            }
        }
        return true;
    }
}
