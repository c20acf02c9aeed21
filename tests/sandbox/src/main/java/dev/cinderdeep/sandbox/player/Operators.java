package dev.cinderdeep.sandbox.player;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The operators in ops.json, which is written as soon as it changes. */
final class Operators {
    private final Path file;
    private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    Operators(Path folder) {
        file = folder.resolve("ops.json");
        try {
            if (Files.exists(file)) {
                JsonParser.parseString(Files.readString(file)).getAsJsonArray()
                    .forEach(entry -> names.add(entry.getAsJsonObject().get("name").getAsString()));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    boolean includes(String name) {
        return names.contains(name);
    }

    void set(String name, boolean operator) {
        if (operator ? names.add(name) : names.remove(name)) {
            try {
                Files.writeString(file, new Gson().toJson(names.stream()
                    .map(each -> Map.of("uuid", Players.offlineId(each).toString(), "name", each, "level", 4))
                    .toList()));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
