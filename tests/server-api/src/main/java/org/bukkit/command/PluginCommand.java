package org.bukkit.command;

import java.util.List;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

public final class PluginCommand extends Command {
    private final Plugin plugin;
    private @Nullable CommandExecutor executor;

    public PluginCommand(String name, Plugin plugin) {
        super(name);
        this.plugin = plugin;
    }

    public Plugin getPlugin() {
        return plugin;
    }

    public void setExecutor(@Nullable CommandExecutor executor) {
        this.executor = executor;
    }

    @Override
    public boolean execute(CommandSender sender, String label, String[] args) {
        if (!plugin.isEnabled()) {
            throw new IllegalStateException("Cannot execute '" + label + "': " + plugin.getName() + " is disabled");
        }
        boolean understood = executor != null && executor.onCommand(sender, this, label, args);
        if (!understood) {
            getUsage().replace("<command>", label).lines().forEach(sender::sendMessage);
        }
        return understood;
    }

    @Override
    public List<String> tabComplete(CommandSender sender, String alias, String[] args) {
        List<String> offered =
            executor instanceof TabCompleter completer ? completer.onTabComplete(sender, this, alias, args) : null;
        return offered == null ? super.tabComplete(sender, alias, args) : offered;
    }
}
