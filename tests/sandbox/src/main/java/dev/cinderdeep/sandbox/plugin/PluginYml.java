package dev.cinderdeep.sandbox.plugin;

import dev.cinderdeep.sandbox.engine.NotActedOut;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;

/** What a jar's plugin.yml says. */
public record PluginYml(
    String name,
    String version,
    String main,
    List<String> depend,
    List<String> softDepend,
    List<String> loadBefore,
    Map<String, Command> commands,
    Map<String, Permission> permissions
) {
    public record Command(List<String> aliases, @Nullable String permission, String usage) {
    }

    public record Permission(Audience byDefault, Map<String, Boolean> children) {
    }

    /** Who has a permission that no one granted. */
    public enum Audience {
        EVERYONE, NO_ONE, OPERATORS, OTHERS;

        boolean includes(boolean operator) {
            return this == EVERYONE || this == (operator ? OPERATORS : OTHERS);
        }

        static Audience parse(Object value) {
            return switch (value.toString().toLowerCase(Locale.ROOT).replaceAll("[^a-z!]", "")) {
                case "true" -> EVERYONE;
                case "false" -> NO_ONE;
                case "op", "isop", "operator", "admin" -> OPERATORS;
                case "!op", "notop", "!operator", "notoperator", "!admin", "notadmin" -> OTHERS;
                default -> throw new IllegalArgumentException("'" + value + "' is no permission default");
            };
        }
    }

    static PluginYml read(Path jar) throws IOException {
        try (JarFile archive = new JarFile(jar.toFile())) {
            JarEntry entry = archive.getJarEntry("plugin.yml");
            if (entry == null) {
                throw new IOException("The jar has no plugin.yml");
            }
            return parse(new String(archive.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    public static PluginYml parse(String text) {
        Map<String, Object> root = section(new Yaml(new SafeConstructor(new LoaderOptions())).load(text));
        String name = required(root, "name");
        if (!name.matches("[A-Za-z0-9 _.-]+")) {
            throw new IllegalArgumentException("'" + name + "' is no plugin name");
        }
        if (root.containsKey("libraries") || "STARTUP".equalsIgnoreCase(String.valueOf(root.get("load")))) {
            throw new NotActedOut("`libraries` or `load: STARTUP` in plugin.yml");
        }
        Map<String, Command> commands = new LinkedHashMap<>();
        section(root.get("commands")).forEach((label, value) -> {
            Map<String, Object> command = section(value);
            commands.put(label, new Command(strings(command.get("aliases")), (String) command.get("permission"),
                command.getOrDefault("usage", "").toString()));
        });
        Map<String, Permission> permissions = new LinkedHashMap<>();
        Audience byDefault = Audience.parse(root.getOrDefault("default-permission", "op"));
        section(root.get("permissions")).forEach((node, value) -> declare(node, value, byDefault, permissions));
        return new PluginYml(name, required(root, "version"), required(root, "main"), strings(root.get("depend")),
            strings(root.get("softdepend")), strings(root.get("loadbefore")), commands, permissions);
    }

    private static void declare(String node, Object value, Audience inherited, Map<String, Permission> into) {
        Map<String, Object> body = section(value);
        Object stated = body.get("default");
        Audience byDefault = stated == null ? inherited : Audience.parse(stated);
        Map<String, Boolean> children = new LinkedHashMap<>();
        if (body.get("children") instanceof List<?> list) {
            strings(list).forEach(child -> children.put(lower(child), true));
        } else {
            section(body.get("children")).forEach((child, setting) -> {
                children.put(lower(child), !Boolean.FALSE.equals(setting));
                if (!(setting instanceof Boolean)) {
                    declare(child, setting, byDefault, into);
                }
            });
        }
        into.put(lower(node), new Permission(byDefault, children));
    }

    private static String lower(String node) {
        return node.toLowerCase(Locale.ROOT);
    }

    private static String required(Map<String, Object> root, String key) {
        Object value = root.get(key);
        if (value == null) {
            throw new IllegalArgumentException("plugin.yml has no " + key);
        }
        return value.toString();
    }

    private static Map<String, Object> section(@Nullable Object value) {
        Map<String, Object> entries = new LinkedHashMap<>();
        if (value != null) {
            ((Map<?, ?>) value).forEach((key, entry) -> entries.put(key.toString(), entry));
        }
        return entries;
    }

    private static List<String> strings(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Object::toString).toList();
        }
        return value == null ? List.of() : List.of(value.toString());
    }
}
