package org.bukkit.configuration.file;

import dev.cinderdeep.serverapi.PlainItemMeta;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Collectors;
import org.bukkit.Bukkit;
import org.bukkit.Material;
import org.bukkit.configuration.InvalidConfigurationException;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;

/** A YAML document, addressed by dotted paths. An item stack is stored as a map with the key {@code ==}. */
public class YamlConfiguration {
    private static final String TYPE_KEY = "==";

    private final Map<String, Object> root = new LinkedHashMap<>();

    /** A broken document is logged, and gives an empty configuration. */
    public static YamlConfiguration loadConfiguration(Reader reader) {
        YamlConfiguration configuration = new YamlConfiguration();
        try (BufferedReader lines = new BufferedReader(reader)) {
            configuration.loadFromString(lines.lines().collect(Collectors.joining("\n", "", "\n")));
        } catch (IOException | InvalidConfigurationException failure) {
            Bukkit.getServer().getLogger().log(Level.SEVERE, "Cannot load configuration from stream", failure);
        }
        return configuration;
    }

    public void loadFromString(String contents) throws InvalidConfigurationException {
        root.clear();
        try {
            Map<?, ?> document = new Yaml(new SafeConstructor(new LoaderOptions())).load(contents);
            if (document != null) {
                document.forEach((key, value) -> set(String.valueOf(key), value));
            }
        } catch (YAMLException | ClassCastException failure) {
            throw new InvalidConfigurationException(failure);
        }
    }

    public String saveToString() {
        return new Yaml().dump(store(root));
    }

    public @Nullable String getString(String path) {
        Object value = get(path);
        return value == null ? null : value.toString();
    }

    public @Nullable List<?> getList(String path) {
        return get(path) instanceof List<?> list ? list : null;
    }

    public @Nullable Object get(String path) {
        Object value = root;
        for (String key : path.split("\\.")) {
            value = value instanceof Map<?, ?> section ? section.get(key) : null;
        }
        return value;
    }

    public void set(String path, @Nullable Object value) {
        set(root, path, value);
    }

    @SuppressWarnings("unchecked")
    private static void set(Map<String, Object> section, String path, @Nullable Object value) {
        String[] parts = path.split("\\.", 2);
        if (parts.length == 2) {
            Object child = section.compute(parts[0], (key, old) -> old instanceof Map ? old : new LinkedHashMap<>());
            set((Map<String, Object>) child, parts[1], value);
        } else if (value == null) {
            section.remove(path);
        } else {
            section.put(path, revive(value));
        }
    }

    private static Object revive(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(YamlConfiguration::revive).toList();
        }
        if (!(value instanceof Map<?, ?> map)) {
            return value;
        }
        if (ItemStack.class.getName().equals(map.get(TYPE_KEY))) {
            return reviveItem(map);
        }
        Map<String, Object> section = new LinkedHashMap<>();
        map.forEach((key, entry) -> set(section, String.valueOf(key), entry));
        return section;
    }

    private static Object store(Object value) {
        return switch (value) {
            case ItemStack item -> storeItem(item);
            case List<?> list -> list.stream().map(YamlConfiguration::store).toList();
            case Map<?, ?> map -> {
                Map<Object, Object> stored = new LinkedHashMap<>();
                map.forEach((key, entry) -> stored.put(key, store(entry)));
                yield stored;
            }
            default -> value;
        };
    }

    private static ItemStack reviveItem(Map<?, ?> stored) {
        ItemStack item = new ItemStack(Material.valueOf(String.valueOf(stored.get("type"))),
            Integer.parseInt(String.valueOf(stored.get("amount"))));
        if (stored.get("name") instanceof String name && stored.get("lore") instanceof List<?> lore
            && stored.get("flags") instanceof List<?> flags) {
            item.setItemMeta(PlainItemMeta.restore(name, lore, flags,
                stored.get("data") instanceof List<?> data ? data : List.of()));
        }
        return item;
    }

    private static Map<String, Object> storeItem(ItemStack item) {
        Map<String, Object> stored = new LinkedHashMap<>();
        stored.put(TYPE_KEY, ItemStack.class.getName());
        stored.put("type", item.getType().name());
        stored.put("amount", item.getAmount());
        PlainItemMeta meta = PlainItemMeta.copyOf(item.getItemMeta());
        if (!meta.isEmpty()) {
            // Fresh lists, as YAML writes a list that it meets twice as an alias.
            stored.put("name", meta.getDisplayName());
            stored.put("lore", new ArrayList<>(meta.lore()));
            stored.put("flags", new ArrayList<>(meta.flagNames()));
            stored.put("data", new ArrayList<>(meta.dataEntries()));
        }
        return stored;
    }
}
