package dev.cinderdeep.ui;

import dev.cinderdeep.bridge.Event;
import java.util.List;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** Describes command senders to the core, and finds them again for its answers. */
public final class Senders {
    private static final int ROUNDS_TO_WARM = 30;

    private final Server server;
    private List<String> permissions = List.of();
    private @Nullable CommandSender listening;

    public Senders(Server server) {
        this.server = server;
    }

    public void askAbout(List<String> wanted) {
        permissions = wanted;
    }

    public Event.Sender describe(CommandSender sender) {
        List<String> held = permissions.stream().filter(sender::hasPermission).toList();
        return sender instanceof Player player
                ? new Event.Sender(player.getUniqueId(), player.getName(), player.getLocale(), held)
                : new Event.Sender(null, sender.getName(), null, held);
    }

    /** Gets the server's check of permissions compiled, which each command goes through many times. */
    public void warmUp() {
        for (int round = 0; round < ROUNDS_TO_WARM; round++) {
            describe(server.getConsoleSender());
        }
    }

    /** RCON and command blocks hear an answer only while their command runs; later ones go to the console. */
    public void whileListening(CommandSender sender, Runnable command) {
        CommandSender outer = listening;
        listening = sender instanceof Player ? null : sender;
        try {
            command.run();
        } finally {
            listening = outer;
        }
    }

    void tell(@Nullable UUID player, String text) {
        CommandSender console = listening == null ? server.getConsoleSender() : listening;
        CommandSender reader = player == null ? console : server.getPlayer(player);
        if (reader != null) {
            reader.sendMessage(text);
        }
    }
}
