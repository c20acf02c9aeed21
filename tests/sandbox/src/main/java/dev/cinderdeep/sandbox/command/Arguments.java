package dev.cinderdeep.sandbox.command;

import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.command.VanillaCommand.Refusal;
import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/** Reads a vanilla command's words from left to right. */
final class Arguments {
    private final SandboxServer server;
    private final CommandSender sender;
    private final Deque<String> words;

    Arguments(SandboxServer server, CommandSender sender, String[] words) {
        this.server = server;
        this.sender = sender;
        // A selector or a list of components may hold spaces inside its brackets.
        this.words = Pattern.compile("(?:[^ \\[]|\\[[^]]*]?)+").matcher(String.join(" ", words)).results()
            .map(MatchResult::group).collect(Collectors.toCollection(ArrayDeque::new));
    }

    int left() {
        return words.size();
    }

    String word() {
        if (words.isEmpty()) {
            throw new Refusal("Unknown or incomplete command");
        }
        return words.remove();
    }

    boolean skip(String literal) {
        return literal.equals(words.peek()) && words.remove(literal);
    }

    void expect(String literal) {
        if (!skip(literal)) {
            throw new Refusal("Incorrect argument for command: expected " + literal);
        }
    }

    String rest(String otherwise) {
        return words.isEmpty() ? otherwise : String.join(" ", words);
    }

    void end() {
        if (!words.isEmpty()) {
            throw new Refusal("Incorrect argument for command: " + rest(""));
        }
    }

    int integer(int least, int most, int otherwise) {
        if (words.isEmpty()) {
            return otherwise;
        }
        String word = word();
        if (!word.matches("-?\\d{1,9}") || Integer.parseInt(word) < least || Integer.parseInt(word) > most) {
            throw new Refusal("Expected an integer from " + least + " to " + most + ", found " + word);
        }
        return Integer.parseInt(word);
    }

    <T> T keyed(String kind, Function<NamespacedKey, @Nullable T> registry) {
        String word = word();
        NamespacedKey key = NamespacedKey.fromString(word);
        T found = key == null ? null : registry.apply(key);
        if (found == null) {
            throw new Refusal("Unknown " + kind + " '" + word + "'");
        }
        return found;
    }

    /** Where the command runs: at the player, or for the console at the main world's spawn. */
    Location origin() {
        return sender instanceof Entity entity ? entity.getLocation() : server.worlds().main().getSpawnLocation();
    }

    Location position() {
        Location origin = origin();
        return new Location(origin.getWorld(), coordinate(origin.getX(), 0.5), coordinate(origin.getY(), 0),
            coordinate(origin.getZ(), 0.5));
    }

    List<SandboxEntity> entities() {
        return select(word());
    }

    List<SandboxEntity> entitiesOrSelf() {
        return select(words.isEmpty() ? "@s" : word());
    }

    List<SandboxEntity> select(String selector) {
        List<SandboxEntity> found = new Selector(server, sender, origin()).select(selector);
        if (found.isEmpty()) {
            throw new Refusal("No entity was found");
        }
        return found;
    }

    static List<SandboxPlayer> players(List<SandboxEntity> entities) {
        if (!entities.stream().allMatch(SandboxPlayer.class::isInstance)) {
            throw new Refusal("Only players may be affected by this command");
        }
        return entities.stream().map(SandboxPlayer.class::cast).toList();
    }

    static String describe(List<? extends SandboxEntity> entities) {
        return entities.size() == 1 ? entities.getFirst().getName() : entities.size() + " entities";
    }

    static double number(String word) {
        if (!word.matches("-?(\\d+\\.?\\d*|\\.\\d+)")) {
            throw new Refusal("Expected a number, found " + word);
        }
        return Double.parseDouble(word);
    }

    private double coordinate(double origin, double centring) {
        String word = word();
        if (word.startsWith("~")) {
            return origin + (word.length() == 1 ? 0 : number(word.substring(1)));
        }
        return number(word) + (word.contains(".") ? 0 : centring);
    }
}
