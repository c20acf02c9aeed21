package dev.cinderdeep.sandbox.command;

import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.util.List;
import java.util.Map;

/** The commands that act on the server itself. */
final class ServerCommands {
    private ServerCommands() {
    }

    static Map<String, VanillaCommand.Body> all(SandboxServer server) {
        return Map.of(
            "op", arguments -> setOperator(server, arguments, true),
            "deop", arguments -> setOperator(server, arguments, false),
            "kick", ServerCommands::kick,
            "save-all", _ -> {
                server.saveAll();
                return "Saved the game";
            },
            "reload", _ -> {
                server.reload();
                return "Reload complete.";
            },
            "stop", _ -> {
                server.shutdown();
                return "Stopping the server";
            });
    }

    private static String setOperator(SandboxServer server, Arguments arguments, boolean operator) {
        String target = arguments.word();
        arguments.end();
        // A plain name need not be online.
        List<String> names = !target.startsWith("@") ? List.of(target)
            : Arguments.players(arguments.select(target)).stream().map(SandboxPlayer::getName).toList();
        names.forEach(name -> server.players().setOperator(name, operator));
        return "Made " + String.join(", ", names) + (operator ? "" : " no longer") + " a server operator";
    }

    private static String kick(Arguments arguments) {
        List<SandboxPlayer> players = Arguments.players(arguments.entities());
        String reason = arguments.rest("Kicked by an operator");
        players.forEach(player -> player.kickPlayer(reason));
        return "Kicked " + Arguments.describe(players) + ": " + reason;
    }
}
