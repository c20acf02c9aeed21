package org.bukkit.command;

import org.bukkit.Server;
import org.bukkit.permissions.Permissible;

public interface CommandSender extends Permissible {
    String getName();

    Server getServer();

    void sendMessage(String message);
}
