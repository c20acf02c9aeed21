package dev.cinderdeep.sandbox.command;

import dev.cinderdeep.sandbox.SandboxServer;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;

/** One of the server's own commands, for operators. */
final class VanillaCommand extends Command {
    private final SandboxServer server;
    private final Body body;

    interface Body {
        /** Returns the line to answer with. */
        String run(Arguments arguments);
    }

    /** What the sender got wrong. */
    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refusal(String message) {
            super(message);
        }
    }

    VanillaCommand(SandboxServer server, String name, Body body) {
        super(name);
        this.server = server;
        this.body = body;
        setPermission("minecraft.command." + name);
    }

    @Override
    public boolean execute(CommandSender sender, String label, String[] words) {
        try {
            sender.sendMessage(body.run(new Arguments(server, sender, words)));
        } catch (Refusal refusal) {
            sender.sendMessage("§c" + refusal.getMessage());
        }
        return true;
    }
}
