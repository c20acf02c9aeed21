package dev.cinderdeep.ui;

import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import java.util.List;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.TabExecutor;
import org.bukkit.entity.Player;

/**
 * Passes /cd and its completion to the core.
 *
 * @param exchange trades the waiting events for effects, so that a command is answered at once
 */
public record MainCommand(Server server, Events events, Senders senders, Core core,
        Runnable exchange) implements TabExecutor {
    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        events.add(new Event.Command(senders.describe(sender), List.of(words)));
        senders.whileListening(sender, exchange);
        return true;
    }

    @Override
    public List<String> onTabComplete(CommandSender sender, Command command, String label, String[] words) {
        List<String> names = server.getOnlinePlayers().stream()
                .filter(other -> !(sender instanceof Player player) || player.canSee(other))
                .map(Player::getName).toList();
        return core.complete(new Event.Typed(senders.describe(sender), List.of(words), names));
    }
}
