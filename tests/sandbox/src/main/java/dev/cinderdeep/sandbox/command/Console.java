package dev.cinderdeep.sandbox.command;

import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.engine.Text;
import java.util.Map;
import org.bukkit.command.ConsoleCommandSender;

/** The console as a command sender. What it is told goes to the log, without colours. */
public record Console(SandboxServer getServer) implements ConsoleCommandSender {
    @Override
    public String getName() {
        return "CONSOLE";
    }

    @Override
    public void sendMessage(String message) {
        Text.plain(message).lines().forEach(getServer.getLogger()::info);
    }

    // Paper's default: the console gets no more than any operator.
    @Override
    public boolean hasPermission(String name) {
        return getServer.permissions().has(name, true, Map.of());
    }

    @Override
    public boolean isOp() {
        return true;
    }
}
