package dev.cinderdeep.listen;

import dev.cinderdeep.apply.Stage;
import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Event;
import java.util.List;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.TabExecutor;
import org.bukkit.entity.Player;

/**
 * Passes /cd and its completion to the core.
 *
 * @param exchange trades the waiting events for effects, so that a command is answered at once
 */
public record Commands(Stage stage, Core core, Runnable exchange) implements TabExecutor {
    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        stage.events().add(new Event.Command(stage.senders().describe(sender), List.of(words)));
        stage.senders().whileListening(sender, exchange);
        return true;
    }

    @Override
    public List<String> onTabComplete(CommandSender sender, Command command, String label, String[] words) {
        List<String> names = stage.plugin().getServer().getOnlinePlayers().stream()
                .filter(other -> !(sender instanceof Player player) || player.canSee(other))
                .map(Player::getName).toList();
        return core.complete(new Core.Typed(stage.senders().describe(sender), List.of(words), names));
    }
}
