package dev.cinderdeep.sandbox.plugin;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Resolves permissions from the defaults and children that plugins declare. */
public final class Permissions {
    private final Map<String, PluginYml.Permission> declared = new LinkedHashMap<>();

    void declare(PluginYml plugin) {
        declared.putAll(plugin.permissions());
    }

    void forgetAll() {
        declared.clear();
    }

    /** {@code granted} is what a permissions plugin would have attached to the sender. */
    public boolean has(String node, boolean operator, Map<String, Boolean> granted) {
        Map<String, Boolean> effective = new HashMap<>();
        declared.forEach((name, permission) -> {
            if (permission.byDefault().includes(operator)) {
                set(name, true, effective);
            }
        });
        granted.forEach((name, value) -> set(name.toLowerCase(Locale.ROOT), value, effective));
        String wanted = node.toLowerCase(Locale.ROOT);
        // A node that no plugin declares belongs to operators.
        return effective.getOrDefault(wanted, operator && !declared.containsKey(wanted));
    }

    private void set(String node, boolean value, Map<String, Boolean> effective) {
        effective.put(node, value);
        PluginYml.Permission permission = declared.get(node);
        if (permission != null) {
            permission.children().forEach((child, same) -> set(child, same == value, effective));
        }
    }
}
