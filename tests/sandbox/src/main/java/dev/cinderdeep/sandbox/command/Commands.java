package dev.cinderdeep.sandbox.command;

import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.plugin.PluginYml;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.PluginCommand;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Routes command lines and completions to plugins' commands and to vanilla's. */
public final class Commands {
    private final SandboxServer server;
    private final Map<String, Command> vanilla = new TreeMap<>();
    private final Map<String, PluginCommand> fromPlugins = new TreeMap<>();

    public Commands(SandboxServer server) {
        this.server = server;
        Stream.of(ServerCommands.all(server), EntityCommands.all(), ItemCommands.all())
            .flatMap(group -> group.entrySet().stream())
            .forEach(entry -> {
                Command command = new VanillaCommand(server, entry.getKey(), entry.getValue());
                vanilla.put(entry.getKey(), command);
                vanilla.put("minecraft:" + entry.getKey(), command);
            });
    }

    public void register(Plugin plugin, String name, PluginYml.Command description) {
        PluginCommand command = new PluginCommand(name, plugin);
        command.setPermission(description.permission());
        command.setUsage(description.usage());
        Stream.concat(Stream.of(name), description.aliases().stream()).map(Commands::lower).forEach(label -> {
            fromPlugins.putIfAbsent(label, command);
            fromPlugins.put(lower(plugin.getName()) + ":" + label, command);
        });
    }

    public void forgetPluginCommands() {
        fromPlugins.clear();
    }

    public @Nullable PluginCommand pluginCommand(String label) {
        return fromPlugins.get(lower(label));
    }

    /** A line that a player typed, without its slash. */
    public void typed(Player player, String line) {
        server.getLogger().info(player.getName() + " issued server command: /" + line);
        PlayerCommandPreprocessEvent event = new PlayerCommandPreprocessEvent(player, "/" + line);
        if (!server.events().allows(event)) {
            return;
        }
        if (event.getMessage().matches("\\S+ ")) {
            // After the space, Brigadier expects an argument.
            player.sendMessage("§cIncorrect argument for command: " + line);
        } else {
            runGuarded(player, event.getMessage().substring(1));
        }
    }

    public void runGuarded(CommandSender sender, String line) {
        try {
            dispatch(sender, line);
        } catch (RuntimeException | Error failure) {
            sender.sendMessage("§cAn unexpected error occurred trying to execute that command");
            server.getLogger().log(Level.SEVERE, "Command exception: /" + line, failure);
        }
    }

    public boolean dispatch(CommandSender sender, String line) {
        server.mainThread().require("command dispatch");
        String[] words = line.strip().split(" +");
        Command command = find(sender, words[0]);
        if (command == null) {
            sender.sendMessage("§cUnknown or incomplete command: " + line);
            return false;
        }
        command.execute(sender, lower(words[0]), Arrays.copyOfRange(words, 1, words.length));
        return true;
    }

    public List<String> complete(CommandSender sender, String line) {
        String[] words = line.split(" ", -1);
        if (words.length == 1) {
            return labels(sender).stream().filter(label -> label.startsWith(lower(line))).toList();
        }
        Command command = find(sender, words[0]);
        return command == null ? List.of()
            : command.tabComplete(sender, words[0], Arrays.copyOfRange(words, 1, words.length));
    }

    public List<String> labels(CommandSender sender) {
        return Stream.concat(fromPlugins.keySet().stream(), vanilla.keySet().stream())
            .distinct().filter(label -> find(sender, label) != null).toList();
    }

    // Paper hides a command from those who may not use it: to them it is unknown.
    private @Nullable Command find(CommandSender sender, String label) {
        Command command = fromPlugins.containsKey(lower(label)) ? pluginCommand(label) : vanilla.get(lower(label));
        return command != null && command.testPermissionSilent(sender) ? command : null;
    }

    private static String lower(String label) {
        return label.toLowerCase(Locale.ROOT);
    }
}
