package me.clip.placeholderapi.expansion;

import me.clip.placeholderapi.PlaceholderAPIPlugin;
import me.clip.placeholderapi.PlaceholderHook;

public abstract class PlaceholderExpansion extends PlaceholderHook {
    public abstract String getIdentifier();

    public abstract String getAuthor();

    public abstract String getVersion();

    public boolean persist() {
        return false;
    }

    public boolean register() {
        PlaceholderAPIPlugin.getInstance().expansions().put(getIdentifier(), this);
        return true;
    }

    public final boolean unregister() {
        return PlaceholderAPIPlugin.getInstance().expansions().remove(getIdentifier()) != null;
    }
}
