package org.bukkit.plugin;

public class IllegalPluginAccessException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public IllegalPluginAccessException(String message) {
        super(message);
    }
}
