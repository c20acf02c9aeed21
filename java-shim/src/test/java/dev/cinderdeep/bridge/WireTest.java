package dev.cinderdeep.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The examples in tests/wire, which the core's tests read too. */
class WireTest {
    private static final Gson GSON =
        new GsonBuilder().setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES).create();

    @Test
    void everyEventIsWrittenAsItsExample() throws Exception {
        JsonElement examples = JsonParser.parseString(Files.readString(Path.of("tests/wire/events.json")));
        List<Event> events = new ArrayList<>();
        for (JsonElement example : examples.getAsJsonArray()) {
            String name = Event.class.getName() + "$" + example.getAsJsonObject().get("is").getAsString();
            events.add((Event) GSON.fromJson(example, Class.forName(name)));
        }
        assertEquals(examples, JsonParser.parseString(new String(Wire.encodeEvents(events), StandardCharsets.UTF_8)));
        assertCovers(Event.class, events);
    }

    @Test
    void everyEffectsExampleIsReadWhole() throws Exception {
        Path file = Path.of("tests/wire/effects.json");
        List<Effect> effects = Wire.decodeEffects(Files.readAllBytes(file));
        JsonElement examples = JsonParser.parseString(Files.readString(file));
        for (JsonElement example : examples.getAsJsonArray()) {
            example.getAsJsonObject().remove("is");
            if (example.getAsJsonObject().has("act")) {
                example.getAsJsonObject().getAsJsonObject("act").remove("is");
            }
        }
        assertEquals(examples, GSON.toJsonTree(effects));
        assertCovers(Effect.class, effects);
    }

    private static void assertCovers(Class<?> kinds, List<?> examples) {
        assertEquals(Set.of(kinds.getPermittedSubclasses()),
            examples.stream().map(Object::getClass).collect(Collectors.toSet()));
    }
}
