package dev.cinderdeep.sandbox.command;

import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.command.VanillaCommand.Refusal;
import dev.cinderdeep.sandbox.engine.Text;
import dev.cinderdeep.sandbox.entity.SandboxEntity;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Player;

/** Finds entities by name, UUID or target selector. */
record Selector(SandboxServer server, CommandSender sender, Location origin) {
    private static final Pattern SYNTAX = Pattern.compile("@([aenps])(?:\\[(.*)])?");

    List<SandboxEntity> select(String text) {
        Stream<SandboxEntity> all = server.worlds().all().stream().flatMap(world -> world.entities().all().stream());
        if (!text.startsWith("@")) {
            return all.filter(entity -> entity.getUniqueId().toString().equals(text)
                || entity instanceof Player && entity.getName().equalsIgnoreCase(text)).toList();
        }
        Matcher selector = SYNTAX.matcher(text);
        if (!selector.matches()) {
            throw new Refusal("Unknown selector type '" + text + "'");
        }
        String kind = selector.group(1);
        Stream<SandboxEntity> found = all.filter(entity -> switch (kind) {
            case "a", "p" -> entity instanceof Player;
            case "s" -> entity.equals(sender);
            default -> !entity.isDead();
        });
        boolean nearest = kind.equals("p") || kind.equals("n");
        long limit = nearest ? 1 : Long.MAX_VALUE;
        String options = Objects.requireNonNullElse(selector.group(2), "");
        for (String option : options.isBlank() ? new String[0] : options.split(",")) {
            String[] pair = option.strip().split(" *= *", 2);
            if (pair.length < 2) {
                throw new Refusal("Expected value for option '" + pair[0] + "'");
            }
            if (pair[0].equals("limit")) {
                limit = Math.max(1, (long) Arguments.number(pair[1]));
            } else if (pair[0].equals("sort") && pair[1].equals("nearest")) {
                nearest = true;
            } else {
                found = found.filter(filter(pair[0], pair[1]));
            }
        }
        return (nearest ? found.sorted(Comparator.comparingDouble(this::distance)) : found).limit(limit).toList();
    }

    private Predicate<SandboxEntity> filter(String option, String value) {
        if (value.startsWith("!")) {
            return filter(option, value.substring(1)).negate();
        }
        return switch (option) {
            case "type" -> ofType(value);
            case "name" -> entity -> Text.plain(entity.getName()).equals(value.replace("\"", ""));
            case "tag" -> entity -> entity.getScoreboardTags().contains(value);
            case "distance" -> within(value.split("\\.\\.", -1));
            default -> throw new Refusal("The sandbox doesn't act out the selector option " + option + "=" + value);
        };
    }

    private static Predicate<SandboxEntity> ofType(String name) {
        NamespacedKey key = NamespacedKey.fromString(name);
        EntityType type = key == null ? null : Registry.ENTITY_TYPE.get(key);
        if (type == null) {
            throw new Refusal("Invalid or unknown entity type '" + name + "'");
        }
        return entity -> entity.getType() == type;
    }

    private Predicate<SandboxEntity> within(String[] range) {
        String upper = range[range.length - 1];
        double least = range[0].isEmpty() ? 0 : Arguments.number(range[0]);
        double most = upper.isEmpty() ? Double.MAX_VALUE : Arguments.number(upper);
        return entity -> distance(entity) >= least && distance(entity) <= most;
    }

    private double distance(SandboxEntity entity) {
        return entity.getWorld() == origin.getWorld() ? entity.getLocation().distance(origin)
            : Double.POSITIVE_INFINITY;
    }
}
