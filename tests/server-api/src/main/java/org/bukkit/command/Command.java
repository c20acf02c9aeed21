package org.bukkit.command;

import java.util.List;
import java.util.stream.Stream;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

public abstract class Command {
    private final String name;
    private @Nullable String permission;
    private String usage = "";

    protected Command(String name) {
        this.name = name;
    }

    public abstract boolean execute(CommandSender sender, String label, String[] args);

    /** Offers the names of the players online. */
    public List<String> tabComplete(CommandSender sender, String alias, String[] args) {
        String typed = args[args.length - 1];
        return sender.getServer().getOnlinePlayers().stream().map(Player::getName)
            .filter(player -> player.regionMatches(true, 0, typed, 0, typed.length())).sorted().toList();
    }

    public String getName() {
        return name;
    }

    public void setPermission(@Nullable String permission) {
        this.permission = permission;
    }

    public boolean testPermissionSilent(CommandSender sender) {
        return permission == null || Stream.of(permission.split(";")).anyMatch(sender::hasPermission);
    }

    public String getUsage() {
        return usage;
    }

    public Command setUsage(String text) {
        usage = text;
        return this;
    }
}
